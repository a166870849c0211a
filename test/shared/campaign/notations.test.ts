import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOOTY } from '#shared/campaign/notation/booty.ts';
import { DEVICE } from '#shared/campaign/notation/device.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { ENTITY } from '#shared/campaign/notation/entity.ts';
import { getInt, getText, HASH } from '#shared/campaign/notation/hash.ts';
import { LOCATION, upgrade } from '#shared/campaign/notation/location.ts';
import { MAGIC } from '#shared/campaign/notation/magic.ts';
import { fromSeconds, MOMENT, toSeconds } from '#shared/campaign/notation/moment.ts';
import { MONEY, smallestUnits } from '#shared/campaign/notation/money.ts';
import { MOVEMENT } from '#shared/campaign/notation/movement.ts';
import { readNotation, valueOf } from '#shared/campaign/notation/notation.ts';
import * as any from './arbitraries.ts';

const NOTATIONS = { BOOTY, DEVICE, DICE, ENTITY, HASH, LOCATION, MAGIC, MOMENT, MONEY, MOVEMENT };
const die = (count, sides, more) => ({ sign: 1, count, sides, ...more });
const plus = (constant) => ({ sign: 1, constant });
const inBrackets = (...terms) => ({ terms });
const tenfold = { factor: 10, after: 1 };

/** All of the specification's examples, with what each means. */
const EXAMPLES = {
  DICE: {
    '+4': { terms: [plus(4)] },
    '-4': { terms: [{ sign: -1, constant: 4 }] },
    4: { terms: [plus(4)] },
    '%d': { terms: [die(null, 100)] },
    '%d+5': { terms: [die(null, 100), plus(5)] },
    d4: { terms: [die(null, 4)] },
    '1d4': { terms: [die(1, 4)] },
    '2d4': { terms: [die(2, 4)] },
    '2d4+3': { terms: [die(2, 4), plus(3)] },
    'd20+4': { terms: [die(null, 20), plus(4)] },
    d4x10: { terms: [die(null, 4)], multiplier: tenfold },
    '1d4x10': { terms: [die(1, 4)], multiplier: tenfold },
    '2d4x10': { terms: [die(2, 4)], multiplier: tenfold },
    '2d4x10+3': { terms: [die(2, 4), plus(3)], multiplier: tenfold },
    'd0+5': { terms: [die(null, 0), plus(5)] },
    '3d6+2x1000': { terms: [die(3, 6), plus(2)], multiplier: { factor: 1000, after: 2 } },
  },
  ENTITY: {
    'pc:/3/3/M/60,72/Caric': {
      kind: 'pc',
      settingId: 3,
      id: 3,
      rank: null,
      size: 'M',
      hp: 60,
      maxHp: 72,
      name: 'Caric',
    },
    'm:/3/421/23/1/M/12,12/Giant Spider[4]': {
      kind: 'monster',
      id: 421,
      rank: { group: 23, position: 1 },
      name: 'Giant Spider[4]',
    },
    'd:/3/334/M/60,72/Flame Tongue': { kind: 'device', id: 334, hp: 60, name: 'Flame Tongue' },
    'p:/3/Howling kettle/in:/4,5,0,0,0/1,1,3,/1.57,100,0,0,0': {
      kind: 'phenomenon',
      name: 'Howling kettle',
      location: {
        offset: [0, 0, 0],
        inside: { mapId: 1, level: 1, area: '3', stance: { phi: 1.57, elevation: 100 } },
      },
    },
    'v:/3/0/0/adhoc/AdHoc': { kind: 'vendor', id: 0, placeId: 0, area: 'adhoc', name: 'AdHoc' },
  },
  LOCATION: {
    'out:/4,5,0,1.57,': {
      longitude: 4,
      latitude: 5,
      altitude: 0,
      direction: 1.57,
      placeId: null,
      inside: null,
    },
    "out:/4,5,0,1.57,103,Bill's Tavern": { placeId: 103, building: "Bill's Tavern" },
    'in:/4,5,1,1,3,/1;outside;-1;2A;Table #1': {
      altitude: 1,
      placeId: 3,
      inside: { mapId: 1, building: 'outside', level: -1, area: '2A', subArea: 'Table #1', stance: null },
    },
    'in:/4,5,0,0,0,1.57/105;Hotel Blue;2;204;Bedroom/1.57,100,0,0,0': {
      building: '1.57',
      inside: {
        mapId: 105,
        building: 'Hotel Blue',
        level: 2,
        area: '204',
        stance: { phi: 1.57, elevation: 100, x: 0 },
      },
    },
  },
  MOVEMENT: { 'onland:9': { onland: 9 }, 'onland:12,swim:1': { onland: 12, swim: 1 } },
  MONEY: {
    'gp:1,2,3,4,5': { standard: 'gold', cp: 1, sp: 2, ep: 3, gp: 4, pp: 5 },
    '$:100,34': { standard: 'dollar', dollars: 100, cents: 34 },
  },
  BOOTY: {
    '10cp 7sp (3)ep (2d4)gp 20pp': [
      { kind: 'coins', amount: 10, coin: 'cp' },
      { amount: 7, coin: 'sp' },
      { amount: inBrackets(plus(3)), coin: 'ep' },
      { amount: inBrackets(die(2, 4)), coin: 'gp' },
      { amount: 20, coin: 'pp' },
    ],
    'gem:50gp (d6)gem:(d6x100)gp': [
      { kind: 'gem', amount: null, price: { quantity: 50, coin: 'gp' } },
      { amount: inBrackets(die(null, 6)), price: { quantity: { multiplier: { factor: 100 } } } },
    ],
    '(d4)misc:gold_plate:1gp (d4)misc:gold_plate:(2d6)ep': [
      { kind: 'misc', label: 'gold_plate', price: { quantity: 1, coin: 'gp' } },
      { amount: inBrackets(die(null, 4)), price: { quantity: inBrackets(die(2, 6)), coin: 'ep' } },
    ],
  },
  HASH: { '[key]=value': [['key', 'value']] },
  DEVICE: {
    'dm:/1/0/console': { role: 'dm', userId: 1, pcId: 0, settingId: null, app: 'console', region: null },
    'pc:/1/3/console': { role: 'pc', userId: 1, pcId: 3, settingId: null },
    'pc:/3/3/3/console//E3': { settingId: 3, region: '', group: 'E3' },
    'pc:/3/3/3/console/attn/E3': { settingId: 3, region: 'attn', group: 'E3' },
    'pc:/3/3/console/attn': { settingId: null, region: 'attn', group: null },
  },
};

describe.each(Object.entries(EXAMPLES))('the specification’s examples of %s', (name, examples) => {
  test.each(Object.entries(examples))('%s is read, and written back unchanged', (text, meaning) => {
    const value = valueOf(NOTATIONS[name], text);
    expect(value).toMatchObject(meaning);
    expect(NOTATIONS[name].write(value)).toBe(text);
  });
});

test.each(
  Object.entries({
    BOOTY: any.anyBooty(),
    DEVICE: any.anyDevice,
    DICE: any.anyDice(),
    ENTITY: any.anyEntity,
    HASH: any.anyHash,
    LOCATION: any.anyLocation,
    MAGIC: any.anyMagic,
    MOMENT: any.anyMoment,
    MONEY: any.anyMoney,
    MOVEMENT: any.anyMovement,
  }),
)('any %s survives being written and read back', (name, values) => {
  const notation = NOTATIONS[name];
  fc.assert(
    fc.property(
      values,
      (value) => void expect(readNotation(notation, notation.write(value))).toEqual({ value, fault: null }),
    ),
  );
});

test.each(Object.entries(NOTATIONS))('the example that %s gives to users is right', (_name, notation) => {
  for (const text of notation.example.split(' or '))
    expect(notation.write(valueOf(notation, text))).toBe(text);
});

test.each([
  ['DICE', ' 2D6 + 3 ', '2d6+3'],
  ['DICE', 'd20 − 1', 'd20-1'],
  ['DICE', '3d6×10', '3d6x10'],
  ['DICE', '4D6KH3*2', '4d6kh3x2'],
  ['MONEY', 'GP: 1, 2, 3, 4, 5', 'gp:1,2,3,4,5'],
  ['MONEY', '$:7,05', '$:7,5'],
  ['BOOTY', '10 GP,\n 3 Gem: 50 gp', '10gp 3gem:50gp'],
  ['MOMENT', '412–07–03–09:05:00', '412-7-3-9:5:0'],
  ['MOVEMENT', 'OnLand: 12, Swim: 1', 'onland:12,swim:1'],
  ['ENTITY', 'PC:/3/3/m/60, 72/ Éowyn ', 'pc:/3/3/M/60,72/Éowyn'],
  ['HASH', '[a] = one two\n[b]=', '[a]=one two [b]='],
])('%s typed as “%s” is %s', (name, typed, clean) => {
  expect(NOTATIONS[name].write(valueOf(NOTATIONS[name], typed))).toBe(clean);
});

test.each([
  ['DICE', '', 1, 'a number, or dice such as 2d6, but the text ends'],
  ['DICE', '2d', 3, 'the number of sides'],
  ['DICE', '2d6+3y', 6, '+, -, x or the end, but found “y”'],
  ['DICE', '2d6x2x2', 6, '+, - or the end'],
  ['DICE', 'd1!', 3, 'no “!”'],
  ['DICE', 'd6/0', 4, 'a number to divide by, from 1'],
  ['DICE', '(2d6+6', 7, '“)”'],
  ['DICE', '2d6dl3', 6, 'how many dice to drop, from 0 to 2'],
  ['DICE', '('.repeat(200), 102, 'at most 100 brackets'],
  ['DICE', '(d999999999)x(d999999999)', 1, 'numbers small enough'],
  ['DICE', '2d6kh3', 6, 'how many dice to keep, from 0 to 2'],
  ['DICE', '1000000d6+d6', 11, 'at most 1,000,000 dice'],
  ['DICE', '999999d999999999x99', 1, 'numbers small enough'],
  ['MONEY', 'gp:1,2,3', 9, '“,” and the number of gp'],
  ['MONEY', '$:1,100', 5, 'the cents, from 0 to 99'],
  ['BOOTY', '1,000gp', 2, 'a coin such as gp'],
  ['BOOTY', '(2d6gp', 5, '+, -, x'],
  ['BOOTY', '5gp 3$', 5, 'an item of the gold standard'],
  ['BOOTY', 'gem:50', 7, 'cp, sp, ep, gp, pp, ct or $'],
  ['MOMENT', '1-12-0-0:0:0', 3, 'the month, from 0 to 11'],
  ['MOMENT', '1-0-30-0:0:0', 5, 'the day, from 0 to 29'],
  ['MOVEMENT', 'onland:9,fly:3', 10, 'onland, swim, flying, web, burrow or hop'],
  ['MOVEMENT', 'swim:1,swim:2', 8, 'a way of moving that has no speed yet'],
  ['ENTITY', 'pc:/3/0/M/1,1/Nobody', 8, '“,” and the group'],
  ['ENTITY', 'd:/3/3/X/1,1/Box', 8, 'the size: S, M or L'],
  ['LOCATION', 'out:/4,5,0', 11, '“,” and the direction'],
  ['DEVICE', 'dm:/1/3/console', 7, '0, since a game master'],
  ['DEVICE', 'pc:/1/3/kitchen', 9, 'console, userman'],
  ['HASH', '[a]=1 [A]=2', 8, 'a key that has no value yet'],
  ['HASH', '[a]=C:\\x', 8, '[, ], \\, n or s'],
  ['MAGIC', '[name]=Haste [time]=1-2-x', 25, 'the day'],
])('%s “%s” is refused at position %i, which should have %s', (name, text, position, expected) => {
  const { value, fault } = readNotation(NOTATIONS[name], text);
  expect([value, fault.at + 1]).toEqual([null, position]);
  expect(fault.message).toContain(`At position ${position}, expected ${expected}`);
});

test('money is counted in its smallest unit', () => {
  expect(['gp:1,2,3,4,5', '$:100,34'].map((text) => smallestUnits(valueOf(MONEY, text)))).toEqual([
    11_121, 10_034,
  ]);
});

test('a year is twelve months of thirty days', () => {
  expect(MOMENT.write(fromSeconds(toSeconds(valueOf(MOMENT, '0-11-29-23:59:59')) + 1))).toBe('1-0-0-0:0:0');
  fc.assert(
    fc.property(any.anyMoment, (moment) => void expect(fromSeconds(toSeconds(moment))).toEqual(moment)),
  );
});

test.each([
  ['out:/4,5', 'out:/4,5,0,0,'],
  ['out:/4,5,3,-2,100', 'out:/4.3,4.8,100,0,'],
  ['in:/4,5,0,0,0,Inn/7,2,Hall,Nook, left/1,0,2,3,0', 'in:/4,5,0,0,/7;Inn;2;Hall;Nook, left/1,0,2,3,0'],
])('the obsolete %s is upgraded to %s', (old, current) => {
  expect(LOCATION.write(upgrade(valueOf(LOCATION, old)))).toBe(current);
});

test('a HashArray gives its values by type', () => {
  const pairs = valueOf(HASH, '[Level]=007 [Name]=Spider\\[4\\]');
  expect([
    getInt(pairs, 'level'),
    getText(pairs, 'level'),
    getInt(pairs, 'name'),
    getText(pairs, 'NAME'),
  ]).toEqual([7, '007', null, 'Spider[4]']);
});
