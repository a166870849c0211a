// Whole set-ups: none is short of anything while one exists, and each that works has the same chance.
import { describe, expect, test } from 'vitest';
import { sample, seededRandom } from '#shared/core/random.ts';
import { selectionsOf } from '#shared/randomizer/draw.ts';
import { assembleGame, findCard } from '#shared/randomizer/game.ts';
import { dealFrom, planDraw } from '#shared/randomizer/plan.ts';
import { PLAIN_PLAYBOOK } from '#shared/randomizer/playbook.ts';
import { formatRule, parseRule } from '#shared/randomizer/rule.ts';
import { formatCode, parseCode } from '#shared/randomizer/setup/code.ts';
import { reseat, swapExtra } from '#shared/randomizer/setup/deal.ts';
import { faultsOf } from '#shared/randomizer/setup/faults.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import { bundledGame, combinations, request } from './games.ts';

const dominion = bundledGame('dominion');
const dealt = (setup, step) => setup.extras.filter((extra) => extra.step === step).map(({ id }) => id);
const key = (ids) => ids.toSorted().join();
const everyBox = (game) => game.expansions.map(({ id }) => id);

function dealerFor(game, { players = 2, modes = {}, ...options } = {}) {
  return {
    game,
    request: request(game, { players, ...options }),
    modes,
    players,
    stale: new Set(),
    random: seededRandom(1),
  };
}

function draws(game, count, options) {
  const dealer = dealerFor(game, options);
  const plan = dealer.request.from === null && planDraw(dealer, []);
  return Array.from({ length: count }, () => dealFrom(plan || planDraw(dealer, []), dealer));
}

/** `chances` has every outcome that may come, with its exact chance. The bound is four deviations of chi-squared. */
function expectChances(outcomes, chances) {
  const seen = Map.groupBy(outcomes, (outcome) => outcome);
  expect([...seen.keys()].sort()).toEqual([...chances.keys()].sort());
  let chiSquared = 0;
  for (const [outcome, chance] of chances)
    chiSquared += (seen.get(outcome).length - chance * outcomes.length) ** 2 / (chance * outcomes.length);
  expect(chiSquared).toBeLessThan(chances.size - 1 + 4 * Math.sqrt(2 * (chances.size - 1)) + 2);
}

const even = (outcomes) => new Map(outcomes.map((outcome) => [outcome, 1 / outcomes.length]));

/** Cards are `id`, `id:price` or `id:price:kind`. */
function smallGame(selectionSize, cards, playbook) {
  const header = { title: '', locale: 'en', revision: 1 };
  const list = cards.split(' ').map((text) => {
    const [id, price = '', kind] = text.split(':');
    return { id, title: id, price, types: [], kind };
  });
  return assembleGame(
    [
      { ...header, kind: 'game', id: 'small', selectionSize, playbook: { ...PLAIN_PLAYBOOK, ...playbook } },
      { ...header, kind: 'expansion', id: 'box', preference: 1, cards: list },
    ],
    'en',
  );
}

describe('Dominion', () => {
  test('Cornucopia alone deals the 202 of its 286 kingdoms that work, evenly', () => {
    const options = { owned: ['cornucopia-1e'] };
    const piles = dominion.cards.filter(({ expansions }) => expansions.includes('cornucopia-1e'));
    const works = (cards) =>
      !cards.some(({ id }) => id === 'young-witch') ||
      piles.some((pile) => /^[23]$/.test(pile.price) && !cards.includes(pile));
    const whole = [...combinations(piles, 10)].filter(works).map((cards) => key(cards.map(({ id }) => id)));
    expect([selectionsOf(dominion, request(dominion, options)).possible, whole.length]).toEqual([286n, 202]);
    const setups = draws(dominion, 3000, options);
    expect(setups.flatMap((setup) => faultsOf(dominion, setup))).toEqual([]);
    expectChances(
      setups.map(({ cards }) => key(cards)),
      even(whole),
    );
  });

  test('finds the whole kingdoms where they are one in thousands', () => {
    // Three piles must stay out of a selection that has all but three of the rest.
    const locked = ['young-witch', 'ferryman', 'riverboat'];
    const dear = dominion.cards.filter(({ price }) => /^[678]$/.test(price)).map(({ id }) => id);
    const allowed = [...locked, ...dear, 'hamlet', 'smithy', 'market'];
    const banned = dominion.cards.map(({ id }) => id).filter((id) => !allowed.includes(id));
    const size = allowed.length - 3;
    expect(selectionsOf(dominion, request(dominion, { locked, banned, size })).possible).toBeGreaterThan(
      3000n,
    );
    for (const setup of draws(dominion, 3, { locked, banned, size, modes: { landscapes: '0' } }))
      expect(['bane', 'ferryman', 'riverboat'].flatMap((step) => dealt(setup, step))).toEqual([
        'hamlet',
        'smithy',
        'market',
      ]);
  });

  test.each([
    { owned: ['rising-sun'], size: 20 },
    { owned: ['rising-sun'], switches: ['no-attacks'] },
    { owned: ['menagerie'], rules: ['price=2,3:..0'], modes: { landscapes: '2' } },
    { owned: ['cornucopia-1e', 'alchemy', 'guilds-1e'], from: 1 },
  ])('%j is always whole', (options) => {
    expect(draws(dominion, 300, options).flatMap((setup) => faultsOf(dominion, setup))).toEqual([]);
  });

  test('“No attacks” and bans hold for every card that enters the game', () => {
    const locked = ['ferryman', 'riverboat', 'way-of-the-mouse', 'black-market', 'poet'];
    const setups = draws(dominion, 300, { switches: ['no-attacks'], banned: ['village'], locked });
    const all = new Set(setups.flatMap(({ cards, extras }) => [...cards, ...extras.map(({ id }) => id)]));
    expect(all.size).toBeGreaterThan(400);
    expect(
      [...all].filter(
        (id) =>
          findCard(dominion, id)?.tags.includes('attack') || ['village', 'approaching-army'].includes(id),
      ),
    ).toEqual([]);
  });

  test('no extra is an attack that the kingdom has no reaction to', () => {
    const has = (ids, tag) => ids.some((id) => findCard(dominion, id)?.tags.includes(tag));
    for (const { cards, extras } of draws(dominion, 100, {
      switches: ['reaction'],
      locked: ['black-market'],
    }))
      expect(
        has(cards, 'reaction') ||
          !has(
            extras.map(({ id }) => id),
            'attack',
          ),
      ).toBe(true);
  });
});

test('a bound on a sum is counted as by enumeration, also with prices below zero', () => {
  const random = seededRandom(3);
  for (let n = 0; n < 300; n++) {
    const prices = Array.from({ length: 5 + random.below(5) }, () => random.below(9) - 2);
    const game = smallGame(1 + random.below(4), prices.map((price, at) => `c${at}:${price}`).join(' '));
    const [min, max] = [1 + random.below(8), 8 + random.below(6)];
    const [text, fits] = [
      [`${min}..`, (total) => total >= min],
      [`..${min}`, (total) => total <= min],
      [`${min}..${max}`, (total) => total >= min && total <= max],
    ][n % 3];
    const locked = sample(random, game.cards, n % 2);
    const rule = `card=c0:1.. or sum card!=c1:${text}`;
    const valid = [...combinations(game.cards, game.selectionSize)].filter(
      (cards) =>
        locked.every((card) => cards.includes(card)) &&
        (cards.some(({ id }) => id === 'c0') ||
          fits(cards.reduce((total, { id, price }) => total + (id === 'c1' ? 0 : Number(price)), 0))),
    );
    expect(formatRule(parseRule(rule))).toBe(rule);
    expect(
      selectionsOf(game, request(game, { rules: [rule], locked: locked.map(({ id }) => id) })).possible,
    ).toBe(BigInt(valid.length));
  }
});

test('with picks that force others and change counts, each pile is even among the choices that can be completed', () => {
  const pick = (id, more) => ({ kind: 'pick', id, title: id, from: `kind=${id}`, ...more });
  const game = smallGame(1, 'a b c m1::boss m2::boss m3::boss s1::plot s2::plot v1::foe v2::foe v3::foe', {
    steps: [pick('boss', { first: true }), pick('plot', { first: true }), pick('foe')],
    conditions: [
      { title: '', when: 'card=m1', rule: 'card=v1:1..' },
      { title: '', when: 'card=m2', rule: 'card=v2,v3:2..' },
      { title: '', when: 'card=m3', rule: 'card=v1,v2,v3:3..' },
      { title: '', when: 'card=s2', rule: 'card=a:1..' },
    ],
    changes: [
      { when: 'card=s2', step: 'foe', by: 1 },
      { when: 'card=s2', count: [2] },
    ],
  });
  const isWhole = ([[boss], [plot], heroes, foes]) =>
    heroes.length === (plot === 's2' ? 2 : 1) &&
    foes.length === heroes.length &&
    (plot === 's1' || heroes.includes('a')) &&
    { m1: ['v1'], m2: ['v2', 'v3'], m3: ['v1', 'v2', 'v3'] }[boss].every((id) => foes.includes(id));
  const subsets = (ids, sizes) => sizes.flatMap((size) => [...combinations(ids.split(' '), size)]);
  const piles = [
    subsets('m1 m2 m3', [1]),
    subsets('s1 s2', [1]),
    subsets('a b c', [1, 2]),
    subsets('v1 v2 v3', [1, 2, 3]),
  ];
  const whole = piles
    .reduce((found, choices) => found.flatMap((some) => choices.map((choice) => [...some, choice])), [[]])
    .filter(isWhole);
  const upTo = (setup, count) => setup.slice(0, count).join(' ');
  const choicesAt = (setup, at) =>
    new Set(whole.filter((other) => upTo(other, at) === upTo(setup, at)).map((other) => key(other[at]))).size;
  const chances = new Map(
    whole.map((setup) => [
      upTo(setup, 4),
      [0, 1, 2, 3].reduce((chance, at) => chance / choicesAt(setup, at), 1),
    ]),
  );

  expect(chances.size).toBe(9);
  expectChances(
    draws(game, 4000).map((setup) =>
      [dealt(setup, 'boss'), dealt(setup, 'plot'), setup.cards, dealt(setup, 'foe')].map(key).join(' '),
    ),
    chances,
  );
});

describe.each(['dominion', 'aeons-end', 'legendary', 'spirit-island', 'root', 'kingdom-builder', 'smash-up'])(
  '%s',
  (id) => {
    const game = bundledGame(id);
    const { min, max } = game.playbook.players;

    test('is whole for every number of players, stays so when that changes or an extra is replaced, and has a code', () => {
      for (let players = min; players <= max; players++) {
        const dealer = dealerFor(game, { players, owned: everyBox(game) });
        const other = dealerFor(game, {
          players: min + ((players * 3) % (max - min + 1)),
          owned: everyBox(game),
        });
        for (const setup of draws(game, 40, { players, owned: everyBox(game) })) {
          const [extra] = sample(dealer.random, setup.extras, Math.min(1, setup.extras.length));
          const changed = [reseat(other, setup), (extra && swapExtra(dealer, setup, extra)) ?? setup];
          expect([setup, ...changed].flatMap((one) => faultsOf(game, one))).toEqual([]);
          const seats = (one) =>
            showSetup(game, one, [])
              .cards.map((card) => `${card.id} ${card.seat}`)
              .sort();
          expect(seats(parseCode(game, formatCode(game, setup)))).toEqual(seats(setup));
        }
      }
    });
  },
);

test('Root deals three players each line-up with a reach of 18, evenly', () => {
  const root = bundledGame('root');
  const has = (cards, id) => cards.some((card) => card.id === id);
  const viable = [...combinations(root.cards, 3)].filter(
    (cards) =>
      cards.reduce((reach, { price }) => reach + Number(price), 0) >= 18 &&
      (has(cards, 'vagabond') || !has(cards, 'second-vagabond')),
  );
  expectChances(
    draws(root, 2000, { players: 3 }).map(({ cards }) => key(cards)),
    even(viable.map((cards) => key(cards.map(({ id }) => id)))),
  );
});

test('Smash Up gives every pair of factions to the first player evenly, who keeps them when another joins', () => {
  const game = bundledGame('smash-up');
  const owned = ['core-set'];
  const setups = draws(game, 1500, { owned });
  const factions = game.cards.filter(({ expansions }) => expansions.includes('core-set')).map(({ id }) => id);
  expectChances(
    setups.map(({ cards }) => key(cards.slice(0, 2))),
    even([...combinations(factions, 2)].map(key)),
  );
  const { cards } = reseat(dealerFor(game, { owned, players: 3 }), setups[0]);
  expect([cards.slice(0, 4), new Set(cards).size]).toEqual([setups[0].cards, 6]);
});

test('Spirit Island stays within the range of difficulty, keeps a locked scenario, and says when nothing fits', () => {
  const game = bundledGame('spirit-island');
  const difficulty = ({ extras }) =>
    extras.reduce((total, { id }) => total + Number(findCard(game, id).price), 0);
  const setups = draws(game, 200, { players: 3, switches: ['hard'], locked: ['dahan-insurrection'] });
  expect(new Set(setups.map(difficulty))).toEqual(new Set([6, 7, 8]));
  expect(
    new Set(
      setups.map((setup) =>
        [setup.cards.length, dealt(setup, 'board').length, dealt(setup, 'scenario')].join(),
      ),
    ),
  ).toEqual(new Set(['3,3,dahan-insurrection']));
  expect(planDraw(dealerFor(game, { switches: ['extreme', 'no-adversary'] }), []).obstacle).toContain(
    '“12 or more”, “No adversary”',
  );
});

test('Kingdom Builder has three goals, and a task for each Crossroads board', () => {
  const game = bundledGame('kingdom-builder');
  for (const setup of draws(game, 100, { owned: ['base', 'crossroads'] })) {
    const crossroads = setup.cards.filter((id) => findCard(game, id).expansions.includes('crossroads'));
    expect([setup.cards.length, dealt(setup, 'goal').length, dealt(setup, 'task').length]).toEqual([
      4,
      3,
      crossroads.length,
    ]);
  }
});

describe('Legendary', () => {
  const game = bundledGame('legendary');
  const counts = (setup) => [
    setup.cards.length,
    dealt(setup, 'villains').length,
    dealt(setup, 'henchmen').length,
  ];
  const one = (players, ...locked) => draws(game, 1, { players, locked })[0];

  test('has its counts by players, which schemes change', () => {
    expect([1, 2, 3, 4, 5].map((players) => counts(one(players, 'the-legacy-virus')))).toEqual([
      [3, 1, 1],
      [5, 2, 1],
      [5, 3, 1],
      [5, 3, 2],
      [6, 4, 2],
    ]);
    expect(counts(one(2, 'super-hero-civil-war'))).toEqual([4, 2, 1]);
    expect(counts(one(3, 'negative-zone-prison-breakout'))).toEqual([5, 3, 2]);
    expect(counts(one(2, 'five-families-of-crime'))).toEqual([5, 4, 1]);
    expect(showSetup(game, one(4, 'midtown-bank-robbery'), []).checklist).toContainEqual(
      expect.objectContaining({ id: 'bystanders', count: 12 }),
    );
  });

  test('a mastermind always leads its group, which cannot be replaced, and goes when that is banned', () => {
    const setup = one(2, 'magneto', 'secret-invasion-of-the-skrull-shapeshifters');
    expect([key(dealt(setup, 'villains')), setup.cards.length]).toEqual(['brotherhood,skrulls', 6]);
    expect(
      swapExtra(
        dealerFor(game),
        setup,
        setup.extras.find(({ id }) => id === 'brotherhood'),
      ),
    ).toBeNull();
    const masterminds = draws(game, 200, { owned: ['core'], banned: ['brotherhood'] }).flatMap((other) =>
      dealt(other, 'mastermind'),
    );
    expectChances(masterminds, even(['dr-doom', 'loki', 'red-skull']));
  });

  test('another scheme keeps the mastermind and as many heroes as it can', () => {
    const setup = one(2, 'divide-and-conquer', 'loki');
    const dealer = dealerFor(game, { locked: ['the-legacy-virus'] });
    const swapped = swapExtra(
      dealer,
      setup,
      setup.extras.find(({ step }) => step === 'scheme'),
    );
    expect([
      dealt(swapped, 'mastermind'),
      swapped.cards.filter((id) => setup.cards.includes(id)).length,
      swapped.cards.length,
    ]).toEqual([['loki'], 5, 5]);
  });

  test('without the core set it says what is missing', () => {
    expect(faultsOf(game, draws(game, 1, { owned: ['fantastic-four'] })[0])).toEqual([
      expect.stringContaining('“Henchmen”'),
    ]);
  });
});

test('Aeon’s End never deals two mages of one name', () => {
  const game = bundledGame('aeons-end');
  const names = (setup) => new Set(dealt(setup, 'mage').map((id) => findCard(game, id).title)).size;
  expect(new Set(draws(game, 300, { players: 4, owned: ['AE', 'WE', 'TV', 'AB'] }).map(names))).toEqual(
    new Set([4]),
  );
});
