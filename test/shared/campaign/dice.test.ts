import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfAtLeast, formatChance, oddsOf } from '#shared/campaign/dice/odds.ts';
import { diceShown, rollDice } from '#shared/campaign/dice/roll.ts';
import { DICE, readingOf } from '#shared/campaign/notation/dice.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { sum } from '#shared/core/numbers.ts';
import { seededRandom } from '#shared/core/random.ts';
import { anyDice } from './arbitraries.ts';

const dice = (text) => valueOf(DICE, text);
/** Dice that show these faces, in turn. */
const loaded = (...faces) => ({ below: () => faces.shift() - 1 });

/** Every way that the dice can fall, with its total worked out the plain way. */
function enumerate({ terms, multiplier }) {
  let falls = [{ faces: [], total: 0 }];
  for (const { sign, constant, count, sides, keep } of terms) {
    let hands = [[]];
    for (let left = sides ? (count ?? 1) : 0; left > 0; left--)
      hands = hands.flatMap((hand) => Array.from({ length: sides }, (_, face) => [...hand, face + 1]));
    const worth = (hand) =>
      constant ??
      sum(hand.toSorted((a, b) => (keep?.which === 'lowest' ? a - b : b - a)).slice(0, keep?.count));
    falls = falls.flatMap(({ faces, total }) =>
      hands.map((hand) => ({ faces: [...faces, ...hand], total: total + sign * worth(hand) })),
    );
  }
  return falls.map(({ faces, total }) => ({ faces, total: total * (multiplier?.factor ?? 1) + 0 }));
}

function expectAsEnumerated(value) {
  const falls = enumerate(value);
  const counts = Map.groupBy(falls, ({ total }) => total);
  const { min, max, mean, step, chances } = oddsOf(value);
  expect([min, max, chances.length]).toEqual([
    Math.min(...counts.keys()),
    Math.max(...counts.keys()),
    counts.size,
  ]);
  expect(mean).toBeCloseTo(sum(falls.map(({ total }) => total)) / falls.length, 7);
  for (const [index, chance] of chances.entries())
    expect((chance * falls.length) / counts.get(min + index * step).length).toBeCloseTo(1, 10);
  expect(falls.filter(({ faces, total }) => rollDice(value, loaded(...faces)).total !== total)).toEqual([]);
}

test('the distribution and the roll of any small dice match enumeration', () => {
  fc.assert(fc.property(anyDice({ dice: 3, sides: 5, terms: 2 }), expectAsEnumerated));
});

test.each(['4d6kh3', '4d6kl3', '2d20kh1', 'd%', '1d8+2d6-d4', '2d4x10+3', '7d4kh4-2d3kl1', '10d2kh9'])(
  '%s matches enumeration',
  (text) => {
    expectAsEnumerated(dice(text));
  },
);

test('100d100 is right to the last of its 9,901 totals', () => {
  let ways = [1n];
  for (let die = 0; die < 100; die++) {
    let window = 0n;
    ways = Array.from(
      { length: ways.length + 99 },
      (_, at) => (window += (ways[at] ?? 0n) - (ways[at - 100] ?? 0n)),
    );
  }
  const { min, max, mean, chances } = oddsOf(dice('100d100'));
  expect([min, max, mean, chances.length]).toEqual([100, 10_000, 5050, 9901]);
  expect(
    Math.max(...ways.map((count, at) => Math.abs(chances[at] / (Number(count) / 1e200) - 1))),
  ).toBeLessThan(1e-11);
});

test('keeping a few of very many dice is worked out, and what would take too long is not', () => {
  expect(oddsOf(dice('1000d20kh1')).chances.at(-2) / 0.95 ** 1000).toBeCloseTo(1, 9);
  expect(sum(oddsOf(dice('1000000d6kl3')).chances)).toBeCloseTo(1, 12);
  expect(['1000000d6', 'd1000000000', '200d100kh100'].map((text) => oddsOf(dice(text)))).toEqual([
    null,
    null,
    null,
  ]);
});

test('the chance of at least a total', () => {
  const odds = oddsOf(dice('2d6x10'));
  expect([0, 20, 70, 71, 120, 121].map((total) => Math.round(36 * chanceOfAtLeast(odds, total)))).toEqual([
    36, 36, 21, 15, 1, 0,
  ]);
  expect([0, 1e-9, 1 / 6, 0.99999, 1].map((chance) => formatChance(chance))).toEqual([
    '0%',
    '<0.01%',
    '16.7%',
    '>99.99%',
    '100%',
  ]);
});

test('the multiplier comes last wherever it is written, and that reading is shown', () => {
  expect([
    rollDice(dice('2d4x10+3'), loaded(1, 4)).total,
    readingOf(dice('2d4x10+3')),
    readingOf(dice('2d4x10')),
  ]).toEqual([80, '(2d4+3)×10', null]);
  expect(rollDice(dice('d0+5'), loaded()).total).toBe(5);
});

test('each die is shown, with those that were not kept', () => {
  const rolled = dice('4d6kh3+d8');
  const shown = diceShown(rolled, rollDice(rolled, loaded(2, 6, 2, 5, 8)).faces);
  expect(shown.map(({ sides, face, isKept }) => `d${sides} ${face}${isKept ? '' : ' dropped'}`)).toEqual([
    'd6 2 dropped',
    'd6 6',
    'd6 2',
    'd6 5',
    'd8 8',
  ]);
});

test('a million dice fall evenly', () => {
  const counts = Map.groupBy(rollDice(dice('1000000d10'), seededRandom(1)).faces, (face) => face);
  const chiSquare = sum([...counts.values()].map(({ length }) => (length - 1e5) ** 2 / 1e5));
  expect(counts.size).toBe(10);
  expect(chiSquare).toBeLessThan(27.9); // One fair run in a thousand is above this.
});
