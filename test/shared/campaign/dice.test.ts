import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfAtLeast, formatChance, oddsOf, outcomesOf } from '#shared/campaign/dice/odds.ts';
import { diceShown, rollDice } from '#shared/campaign/dice/roll.ts';
import { readingOf } from '#shared/campaign/dice/write.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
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

const ascending = (faces) => faces.toSorted((a, b) => a - b);

/** Each with the sides of its dice, and its total as other rollers work it out. */
test.each([
  ['4d6dl1', [6, 6, 6, 6], (...faces) => sum(ascending(faces).slice(1))],
  ['4d6d1', [6, 6, 6, 6], (...faces) => sum(ascending(faces).slice(1))],
  ['4d6k3', [6, 6, 6, 6], (...faces) => sum(ascending(faces).slice(1))],
  ['2d20kh', [20, 20], Math.max],
  ['2d20kl', [20, 20], Math.min],
  ['5d8dh2', [8, 8, 8, 8, 8], (...faces) => sum(ascending(faces).slice(0, 3))],
  ['4*1d6', [6], (a) => 4 * a],
  ['4*1d6+2', [6], (a) => 4 * a + 2],
  ['(2d6+6)*5', [6, 6], (a, b) => (a + b + 6) * 5],
  ['1d6/2', [6], (a) => Math.floor(a / 2)],
  ['10-(d6-4)/2', [6], (a) => 10 - Math.floor((a - 4) / 2)],
  ['d6*d6-d4', [6, 6, 4], (a, b, c) => a * b - c],
  ['(d6x10)+d6', [6, 6], (a, b) => 10 * a + b],
  ['(d4x10+3)/4', [4], (a) => Math.floor(((a + 3) * 10) / 4)],
  ['4dF', [3, 3, 3, 3], (...faces) => sum(faces) - 8],
  ['1-3dFkh2', [3, 3, 3], (...faces) => 1 - (sum(ascending(faces).slice(1)) - 4)],
])('%s rolls as in other rollers, and its odds are exact', (text, sides, totalOf) => {
  const falls = sides.reduce(
    (hands, count) =>
      hands.flatMap((hand) => Array.from({ length: count }, (_, face) => [...hand, face + 1])),
    [[]],
  );
  const value = dice(DICE.write(dice(text)));
  expect(value).toEqual(dice(text));
  expect(falls.filter((faces) => rollDice(value, loaded(...faces)).total !== totalOf(...faces))).toEqual([]);
  const totals = ascending(falls.map((faces) => totalOf(...faces)));
  const odds = oddsOf(value);
  expect(odds).toMatchObject({
    min: totals[0],
    max: totals.at(-1),
    mean: expect.closeTo(sum(totals) / totals.length, 9),
  });
  expect(outcomesOf(odds)).toEqual(
    [...Map.groupBy(totals, (total) => total)].map(([total, { length }]) => ({
      value: total,
      chance: expect.closeTo(length / totals.length, 12),
    })),
  );
});

test('an exploding die is rolled again on its highest face, and has odds without a top', () => {
  const { total, faces } = rollDice(dice('3d6!+d8'), loaded(6, 6, 2, 3, 6, 1, 8));
  expect([total, diceShown(dice('3d6!+d8'), faces).map(({ sides }) => sides)]).toEqual([
    32,
    [6, 6, 6, 6, 6, 6, 8],
  ]);
  const odds = oddsOf(dice('3d6!'));
  expect(odds).toMatchObject({ min: 3, max: Infinity, mean: 12.6 });
  // 9 is one of the 19 ways of three dice without a 6, or two ones and a 6 with a 1 after it.
  expect(outcomesOf(odds)[6]).toEqual({ value: 9, chance: expect.closeTo(19 / 216 + 3 / 1296, 14) });
  expect(outcomesOf(oddsOf(dice('d4!'))).slice(2, 4)).toEqual([
    { value: 3, chance: 1 / 4 },
    { value: 5, chance: 1 / 16 },
  ]);
  expect(oddsOf(dice('10-d6!'))).toMatchObject({ min: -Infinity, max: 9, mean: 5.8 });
  expect(['100000d6!', 'd1000000000!', 'd5000*d5000'].map((text) => oddsOf(dice(text)))).toEqual([
    null,
    null,
    null,
  ]);
});

test('the order of working is spelt out wherever it could be doubted', () => {
  const texts = ['4*1d6', '(2d6+6)*5', '4*1d6+2', '1d6/2', '(2d4x10+3)x2', '3d6!x10+3', '+4'];
  expect(texts.map((text) => readingOf(dice(text)))).toEqual([
    null,
    null,
    '(4×1d6)+2',
    '1d6/2, rounded down',
    '((2d4+3)×10)×2',
    '(3d6!+3)×10',
    null,
  ]);
});
