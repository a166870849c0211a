import { describe, expect, test } from 'vitest';
import { belowBig, sample, seededRandom } from '#shared/core/random.ts';
import { explainConflict, findConflict, optionsOf, restrictedTo } from '#shared/randomizer/conflict.ts';
import { TooLarge } from '#shared/randomizer/count/tracker.ts';
import { replacements, selectionsOf, settleExpansions } from '#shared/randomizer/draw.ts';
import { avoiding } from '#shared/randomizer/fresh.ts';
import { holds } from '#shared/randomizer/rule.ts';
import { bruteForce, bundledGame, combinations, keyOf, randomGame, request, TAGS } from './games.ts';

const dominion = bundledGame('dominion');
const FIVE = ['village', 'buy', 'draw', 'trashing', 'reaction'];
const EVERY_SWITCH = [...FIVE, 'alchemy', 'spread'];

function randomCase(seed) {
  const random = seededRandom(seed);
  const game = randomGame(random, 6 + random.below(7));
  const some = (items, least, most) => sample(random, items, least + random.below(most - least + 1));
  const values = { tag: TAGS, price: ['2', '3', '4', '5', '2P'], expansion: ['b0', 'b1', 'b2', 'b3'] };
  const clause = (field) => `${field}${random.below(6) ? '=' : '!='}${some(values[field], 1, 2)}`;
  const bound = () => {
    const [min, more] = [random.below(3), random.below(3)];
    const amount = [`${min}..`, `..${min + more}`, `${min}..${min + more}`][random.below(3)];
    return `${some(Object.keys(values), 1, random.below(4) ? 1 : 2)
      .map(clause)
      .join(' and ')}:${amount}`;
  };
  const rule = () => Array.from({ length: random.below(3) ? 1 : 2 }, bound).join(' or ');
  const ids = game.cards.map(({ id }) => id);
  const options = {
    owned: some(values.expansion, 3, 4),
    size: 1 + random.below(5),
    locked: some(ids, 0, random.below(3)),
    banned: some(ids, 0, 2),
    rules: Array.from({ length: random.below(5) }, rule),
  };
  return { game, random, wanted: request(game, options) };
}

const CASES = Array.from({ length: 1500 }, (_, seed) => randomCase(seed));

test('on random small games the count equals brute force, and draws are valid', () => {
  let satisfiable = 0;
  for (const { game, wanted, random } of CASES) {
    const valid = bruteForce(game, wanted).map(keyOf);
    const selections = selectionsOf(game, wanted);
    expect(selections.possible).toBe(BigInt(valid.length));
    if (valid.length === 0) expect(selections.draw(random)).toBeNull();
    else for (let n = 0; n < 5; n++) expect(valid).toContain(keyOf(selections.draw(random)));
    satisfiable += Math.sign(valid.length);
  }
  expect(satisfiable).toBeGreaterThan(500);
});

test('on random small games the conflict named has no selection, and no smaller set of options is without one', () => {
  const sizes = new Set();
  for (const { game, wanted } of CASES.slice(0, 700)) {
    if (selectionsOf(game, wanted).possible > 0n) continue;
    const isImpossible = (options) => bruteForce(game, restrictedTo(game, wanted, options)).length === 0;
    const conflict = findConflict(game, wanted);
    expect(isImpossible(conflict)).toBe(true);
    for (let size = 0; size < conflict.length; size++) {
      expect([...combinations(optionsOf(wanted), size)].filter(isImpossible)).toEqual([]);
    }
    sizes.add(conflict.length);
  }
  expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3]));
});

test('the replacements for a card are exactly those that keep every rule', () => {
  for (const { game, wanted, random } of CASES.slice(0, 300)) {
    const drawn = selectionsOf(game, wanted).draw(random);
    if (!drawn) continue;
    const staying = drawn.slice(1);
    const open = {
      ...wanted,
      expansions: ['b0', 'b1', 'b2', 'b3'],
      banned: [],
      locked: staying.map(({ id }) => id),
    };
    const found = replacements(
      wanted,
      drawn,
      drawn[0].id,
      game.cards.filter((card) => !staying.includes(card)),
    ).flat();
    expect(found.map((card) => keyOf([...staying, card])).sort()).toEqual(
      bruteForce(game, open).map(keyOf).sort(),
    );
  }
});

/** In standard deviations above what chance gives, by Wilson and Hilferty. 3.1 is the 99.9th percentile. */
function chiSquare(keys, drawKey, draws) {
  const tally = new Map(keys.map((key) => [key, 0]));
  for (let seed = 0; seed < draws; seed++) {
    const key = drawKey(seed);
    tally.set(key, tally.get(key) + 1);
  }
  expect(tally.size).toBe(keys.length);
  const [expected, freedom] = [draws / keys.length, keys.length - 1];
  const sum = [...tally.values()].reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  return (Math.cbrt(sum / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}

describe('a chi-square test over whole selections', () => {
  const game = randomGame(seededRandom(3), 13);
  const wanted = request(game, {
    size: 4,
    rules: ['tag=red:1..', 'tag=green:1..', 'price=3:..1', 'tag=blue:..0 or price=2:1..'],
  });
  const valid = bruteForce(game, wanted).map(keyOf);
  const random = seededRandom(1);

  test('passes for our sampler', () => {
    const selections = selectionsOf(game, wanted);
    expect(valid.length).toBeGreaterThan(100);
    expect(chiSquare(valid, () => keyOf(selections.draw(random)), 30_000)).toBeLessThan(3.1);
  });

  test('passes with a new seed for each draw, as in the app', () => {
    const selections = selectionsOf(game, wanted);
    expect(chiSquare(valid, (seed) => keyOf(selections.draw(seededRandom(seed))), 8000)).toBeLessThan(3.1);
  });

  test('fails for one that takes a card for each requirement and fills up', () => {
    const lockAndFill = () => {
      const cards = new Set(
        ['red', 'green'].flatMap((tag) =>
          sample(
            random,
            game.cards.filter(({ tags }) => tags.includes(tag)),
            1,
          ),
        ),
      );
      while (cards.size < 4) cards.add(sample(random, game.cards, 1)[0]);
      return valid.includes(keyOf([...cards])) ? keyOf([...cards]) : lockAndFill();
    };
    expect(chiSquare(valid, lockAndFill, 30_000)).toBeGreaterThan(10);
  });
});

test('numbers beyond 2^53 are drawn evenly', () => {
  const random = seededRandom(1);
  const limit = 3n << 80n;
  const thirdAndLastBit = () => {
    const value = belowBig(random, limit);
    return `${value >> 80n}${value & 1n}`;
  };
  expect(chiSquare(['00', '01', '10', '11', '20', '21'], thirdAndLastBit, 6000)).toBeLessThan(3.1);
});

describe('Dominion', () => {
  const count = (options) => selectionsOf(dominion, request(dominion, options)).possible;

  // These figures were worked out by inclusion and exclusion.
  test('Base with five requirements has 1,130,687 kingdoms, and Village in 598,750 of them', () => {
    const options = { owned: ['base-2e'], switches: FIVE };
    expect([count(options), count({ ...options, locked: ['village'] })]).toEqual([1_130_687n, 598_750n]);
  });

  // KingdomCreator's data gives Market no Buy, and calls more cards drawers.
  test('with KingdomCreator’s tags, Village is in 47.2% of those kingdoms', () => {
    const drawers =
      'cellar,council-room,harbinger,laboratory,library,merchant,moat,poacher,sentry,smithy,vassal,witch';
    const rules = ['card=council-room,festival:1..', `card=${drawers}:1..`];
    const options = { owned: ['base-2e'], switches: ['village', 'trashing', 'reaction'], rules };
    const share = Number(count({ ...options, locked: ['village'] })) / Number(count(options));
    expect((100 * share).toFixed(1)).toBe('47.2');
  });

  test('counts stay exact beyond 2^53: a rule and its opposite add up to all kingdoms', () => {
    expect(count({})).toBe(
      Array.from({ length: 10 }).reduce((ways, _, k) => (ways * BigInt(498 - k)) / BigInt(k + 1), 1n),
    );
    const [few, many] = ['price=5:..3', 'price=5:4..'].map((rule) =>
      count({ switches: EVERY_SWITCH, rules: [rule] }),
    );
    expect(few + many).toBe(count({ switches: EVERY_SWITCH }));
  });

  test.each([
    [
      'a cost curve',
      [
        'price=2:1..2',
        'price=3:2..3',
        'price=4:2..3',
        'price=5:2..4',
        'price=6..:..1',
        'tag=attack:..2',
        'tag=curser:..1',
      ],
    ],
    [
      'at most two from each box',
      dominion.expansions.filter(({ id }) => id !== 'alchemy').map(({ id }) => `expansion=${id}:..2`),
    ],
    ['five each from two boxes', ['expansion=seaside-2e:5', 'expansion=prosperity-2e:5']],
  ])('every switch and %s can be counted', (_name, rules) => {
    const wanted = request(dominion, { switches: EVERY_SWITCH, rules });
    const cards = selectionsOf(dominion, wanted).draw(seededRandom(1));
    expect(wanted.requirements.flatMap((one) => one.rules).filter((rule) => !holds(rule, cards))).toEqual([]);
  });

  test('a rule set that is too large to count is refused', () => {
    const random = seededRandom(1);
    const rules = Array.from({ length: 30 }, () => `card=${keyOf(sample(random, dominion.cards, 200))}:3..5`);
    expect(() => count({ rules })).toThrow(TooLarge);
  });

  test.each([
    [
      { switches: [...FIVE, 'no-attacks'], locked: ['witch', 'moat'] },
      'No draw of 10 cards fits “No attacks” and the lock on Witch together.',
    ],
    [
      { owned: ['alchemy'], switches: ['buy', 'alchemy'] },
      'No draw of 10 cards fits “Alchemy: none or 3 to 5” and the chosen expansions together.',
    ],
    [{ owned: ['alchemy'], size: 13 }, 'A draw needs 13 cards, and the chosen expansions have 12.'],
    [{ size: 499 }, 'A draw needs 499 cards, and the game has 498.'],
    [
      { from: 1, locked: ['witch', 'wharf'] },
      'No draw of 10 cards fits the lock on Witch, the lock on Wharf and drawing from 1 expansion together.',
    ],
  ])('%j is explained', (options, words) => {
    expect(explainConflict(dominion, request(dominion, options))).toBe(words);
  });
});

describe('from N of my expansions', () => {
  const pickWith = (options) => (seed) =>
    settleExpansions(dominion, request(dominion, options), seededRandom(seed))?.expansions.toSorted().join();

  test('is even among the choices that allow a kingdom, with editions as one', () => {
    const owned = ['base-1e', 'base-2e', 'alchemy', 'empires', 'nocturne'];
    const allowed = [
      'alchemy,base-1e,base-2e',
      'alchemy,empires',
      'alchemy,nocturne',
      'base-1e,base-2e,nocturne',
      'empires,nocturne',
    ];
    const pick = pickWith({ owned, from: 2, rules: ['expansion=alchemy,nocturne:1..'] });
    expect(chiSquare(allowed, pick, 1500)).toBeLessThan(3.1);
  });

  test('finds the one choice in 4,368 that works, and knows when there is none', () => {
    const boxes = ['adventures', 'alchemy', 'allies', 'empires', 'plunder'];
    const rules = boxes.map((id) => `expansion=${id}:1..`);
    expect([0, 1, 2].map(pickWith({ from: 5, rules }))).toEqual(Array(3).fill(boxes.join()));
    expect(pickWith({ from: 4, rules })(0)).toBeUndefined();
  });
});

test('when unplayed cards run short, all of them are used and the least recent fill up', () => {
  const game = randomGame(seededRandom(1), 9);
  const played = [
    ['c0', 'c1', 'c2'],
    ['c2', 'c3', 'c4', 'c5'],
    ['c0', 'c6'],
  ];
  const outcome = (size) => {
    const { request: fresh, repeats } = avoiding(game, request(game, { size }), played);
    const selections = selectionsOf(game, fresh);
    return [repeats, selections.possible, keyOf(selections.draw(seededRandom(1)))];
  };
  expect(outcome(2)).toEqual([0, 1n, 'c7,c8']);
  expect(outcome(3)).toEqual([1, 1n, 'c6,c7,c8']);
  expect(outcome(4)).toEqual([2, 3n, expect.stringMatching(/^c[345],c6,c7,c8$/)]);
  expect(outcome(9)).toEqual([7, 1n, keyOf(game.cards)]);
});

describe('Aeon’s End', () => {
  const game = bundledGame('aeons-end');
  const [any, from, upTo] = [[0, 99], (n) => [n, 99], (n) => [0, n]];
  const fills = (slots, costs) =>
    slots.length === 0
      ? costs.length === 0
      : costs.some(
          (cost, at) =>
            slots[0][0] <= cost && cost <= slots[0][1] && fills(slots.slice(1), costs.toSpliced(at, 1)),
        );

  test.each([
    ['standard', [any, any, any], [any, any], [any, any, any, any]],
    ['layout-1', [upTo(3), [4, 4], any], [any, any], [upTo(4), upTo(4), from(6), from(6)]],
    ['layout-2', [upTo(2), from(4), from(4)], [from(5), any], [upTo(5), upTo(5), upTo(5), from(7)]],
    ['layout-3', [upTo(3), [4, 5], [4, 5]], [any], [[3, 3], [4, 4], from(6), from(6), from(6)]],
    ['layout-4', [from(5), any, any], [upTo(3), from(5), any], [upTo(4), from(6), any]],
    [
      'layout-5',
      [
        [2, 2],
        [3, 3],
        [4, 4],
        [5, 5],
      ],
      [any],
      [[4, 4], [5, 5], [6, 6], from(7)],
    ],
    [
      'layout-6',
      [
        [3, 3],
        [4, 4],
      ],
      [upTo(3), from(5), any],
      [[3, 4], [5, 6], [5, 6], from(7)],
    ],
  ])('the markets of %s are exactly those that fill its slots', (layout, ...slotsByKind) => {
    const owned = ['AE', 'Depths', 'Nameless'];
    const ways = ['gem', 'relic', 'spell'].map((kind, at) => {
      const cards = game.cards.filter(
        ({ tags, expansions }) => tags.includes(kind) && owned.includes(expansions[0]),
      );
      const choices = combinations(
        cards.map(({ price }) => Number(price)),
        slotsByKind[at].length,
      );
      return BigInt([...choices].filter((costs) => fills(slotsByKind[at], costs)).length);
    });
    const { possible } = selectionsOf(game, request(game, { owned, switches: [layout] }));
    expect(possible).toBe(ways[0] * ways[1] * ways[2]);
    expect(possible).toBeGreaterThan(0n);
  });

  test('spoiler boxes are off until ticked', () => {
    expect(request(game).expansions).toEqual(expect.arrayContaining(['AE', 'WE']));
    expect(request(game).expansions.filter((id) => ['Legacy', 'LOG', 'NA', 'BS'].includes(id))).toEqual([]);
    expect(request(game, { owned: ['Legacy'] }).expansions).toEqual(['Legacy']);
  });
});
