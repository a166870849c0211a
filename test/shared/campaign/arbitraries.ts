import fc from 'fast-check';
import { APPS } from '#shared/campaign/notation/device.ts';
import { COINS } from '#shared/campaign/notation/money.ts';
import { MODES } from '#shared/campaign/notation/movement.ts';
import { phrase } from '#test/support/arbitraries.ts';

const record = (model, options) => fc.record(model, { noNullPrototype: true, ...options });
const between = (min, max) => fc.integer({ min, max });
const is = fc.constant;
const id = fc.nat(99_999);
const decimal = fc
  .oneof(between(-999, 999), fc.double({ min: -1e6, max: 1e6, noNaN: true }))
  .map((n) => n + 0);
const without = (letters) => phrase.map((text) => text.replace(letters, 'z'));
const sign = fc.constantFrom(1, -1);

export function anyDice({ dice = 20, sides = 100, terms = 4 } = {}) {
  const pool = fc.option(between(0, dice)).chain((count) =>
    fc
      .tuple(
        fc.oneof(
          { arbitrary: record({ sides: between(0, sides) }), weight: 5 },
          {
            arbitrary: record({ sides: is(100), percent: fc.constantFrom('%d', 'd%') }),
            weight: Number(sides >= 100),
          },
        ),
        record(
          {
            sign,
            keep: record({ which: fc.constantFrom('highest', 'lowest'), count: between(0, count ?? 1) }),
          },
          { requiredKeys: ['sign'] },
        ),
      )
      .map((parts) => Object.assign({ count }, ...parts)),
  );
  return fc
    .array(fc.oneof(pool, pool, record({ sign, constant: fc.nat(50) })), { minLength: 1, maxLength: terms })
    .chain((list) =>
      record(
        {
          terms: is(list),
          multiplier: record({ factor: fc.nat(1000), after: between(1, list.length) }),
          ...(list[0].sign > 0 && { leadingPlus: is(true) }),
        },
        { requiredKeys: ['terms'] },
      ),
    );
}

const anyGold = record({
  standard: is('gold'),
  cp: fc.nat(300),
  sp: fc.nat(30),
  ep: fc.nat(5),
  gp: fc.nat(30),
  pp: fc.nat(3),
});
export const anyMoney = fc.oneof(anyGold, record({ standard: is('dollar'), dollars: id, cents: fc.nat(99) }));

export function anyBooty(quantity = fc.oneof(id, anyDice())) {
  return fc.constantFrom(...Object.values(COINS)).chain((coins) => {
    const coin = fc.constantFrom(...coins);
    const [amount, price] = [fc.option(quantity), record({ quantity, coin })];
    return fc.array(
      fc.oneof(
        record({ kind: is('coins'), amount: quantity, coin }),
        record({ kind: fc.constantFrom('gem', 'jewelry'), amount, price }),
        record({ kind: is('misc'), amount, label: without(/ /g), price }),
        record({ kind: is('possession'), amount, id }),
      ),
    );
  });
}

export const anyMoment = record({
  year: id,
  month: fc.nat(11),
  day: fc.nat(29),
  hour: fc.nat(23),
  minute: fc.nat(59),
  second: fc.nat(59),
});

export const anyMovement = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...MODES), decimal.map(Math.abs)), { selector: ([mode]) => mode })
  .map(Object.fromEntries);

const label = fc.oneof(without(/[;/]/g), is(''), is('Inn, upstairs'));
const position = { longitude: decimal, latitude: decimal };
const site = { ...position, altitude: decimal, direction: decimal, placeId: fc.option(id), building: label };
const stance = fc.option(record({ phi: decimal, elevation: decimal, x: decimal, y: decimal, z: decimal }));
const room = {
  mapId: id,
  building: label,
  level: between(-9, 9),
  area: label,
  subArea: fc.option(label),
  stance,
};
const offset = fc.tuple(decimal, decimal, decimal);

export const anyLocation = fc.oneof(
  record({ ...site, inside: fc.option(record(room), { freq: 2 }) }),
  record({ ...site, placeId: is(null), building: is(null), inside: is(null) }),
  record({ ...position, offset: fc.option(offset), building: is(null), inside: is(null) }),
  record({
    ...position,
    offset,
    building: fc.option(label),
    inside: record({ ...room, building: is(''), area: without(/[;/]/g) }),
  }),
);

const named = { settingId: id, name: phrase };
const body = {
  ...named,
  id,
  size: fc.constantFrom('S', 'M', 'L'),
  hp: between(-20, 500),
  maxHp: fc.nat(500),
};
const rank = record({ group: between(1, 99), position: between(1, 99) });

export const anyEntity = fc.oneof(
  record({ ...body, kind: fc.constantFrom('pc', 'monster'), rank }),
  record({ ...body, kind: is('pc'), id: between(1, 99), rank: is(null) }),
  record({ ...body, kind: is('device') }),
  record({ ...named, kind: is('phenomenon'), location: anyLocation }),
  record({ ...named, kind: is('vendor'), id, placeId: id, area: label }),
);

export const anyDevice = fc
  .tuple(
    fc.oneof(
      record({ role: is('dm'), userId: between(1, 99), pcId: is(0) }),
      record({ role: is('pc'), userId: id, pcId: between(1, 99) }),
    ),
    record({ settingId: fc.option(id), app: fc.constantFrom(...APPS) }),
    fc.oneof(record({ region: fc.option(label), group: is(null) }), record({ region: label, group: label })),
  )
  .map((parts) => Object.assign({}, ...parts));

const anyText = (minLength) => fc.string({ unit: fc.constantFrom(...'ansZé王 []=\\\n'), minLength });
export const anyHash = fc.uniqueArray(fc.tuple(anyText(1), anyText(0)), {
  selector: ([key]) => key.toLowerCase(),
});

export const anyMagic = record(
  {
    name: phrase,
    magicid: id,
    magicmid: id,
    source: phrase,
    states: phrase,
    time: anyMoment,
    duration: id,
    caster: anyEntity,
    affected: fc.array(anyEntity, { maxLength: 3 }),
    changes: anyHash,
  },
  { requiredKeys: ['changes'] },
);
