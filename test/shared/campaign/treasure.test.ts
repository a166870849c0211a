import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOOTY } from '#shared/campaign/notation/booty.ts';
import { countsOf, MONEY, smallestUnits, USUAL_RATES } from '#shared/campaign/notation/money.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { expectedWorth, isSettled, lotsOf, rollBooty } from '#shared/campaign/treasure/hoard.ts';
import { formatWorth, pay } from '#shared/campaign/treasure/purse.ts';
import { splitBooty } from '#shared/campaign/treasure/split.ts';
import { sum } from '#shared/core/numbers.ts';
import { seededRandom } from '#shared/core/random.ts';
import { anyBooty, anyMoney } from './arbitraries.ts';

const booty = (text) => valueOf(BOOTY, text);
const worth = (items, rates = USUAL_RATES) => expectedWorth(items, rates);
const rate = fc.integer({ min: 1, max: 3000 });
const anyRates = fc
  .oneof(fc.constant({}), fc.record({ sp: rate, ep: rate, gp: rate, pp: rate }))
  .map((own) => ({ ...USUAL_RATES, ...own }));

function tally(items) {
  const counts = {};
  for (const { piece, count } of lotsOf(items)) {
    const key = BOOTY.write([{ ...piece, amount: 1 }]);
    if (count > 0) counts[key] = (counts[key] ?? 0) + count;
  }
  return counts;
}

test('a split never makes or loses a coin, and all shares are worth the same', () => {
  const property = fc.property(
    anyBooty(fc.nat(200)),
    fc.integer({ min: 1, max: 8 }),
    anyRates,
    (items, takers, rates) => {
      const { shares, remainder } = splitBooty(items, takers, rates);
      expect(tally([...shares.flat(), ...remainder])).toEqual(tally(items));
      expect(shares.map((share) => worth(share, rates))).toEqual(
        new Array(takers).fill(worth(shares[0], rates)),
      );
      expect(Object.values(tally(remainder)).filter((count) => count >= takers)).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 1000 });
});

test.each([
  ['100gp 7sp', 3, ['33gp 2sp', '33gp 2sp', '33gp 2sp'], '1gp 1sp'],
  ['1pp 10gp', 2, ['1pp', '10gp'], ''],
  ['gem:50gp jewelry:20gp 90gp possession:4', 2, ['gem:50gp 30gp', 'jewelry:20gp 60gp'], 'possession:4'],
  ['10$ 1ct', 2, ['5$', '5$'], '1ct'],
])('%s among %i', (text, takers, shares, remainder) => {
  const split = splitBooty(booty(text), takers, USUAL_RATES);
  expect([split.shares.map(BOOTY.write), BOOTY.write(split.remainder)]).toEqual([shares, remainder]);
});

test('paying takes exactly the price, with coins that the purse has, and none to spare', () => {
  const property = fc.property(anyMoney, fc.nat(12_000), anyRates, (purse, price, rates) => {
    const payment = pay(purse, price, rates);
    const units = (money) => smallestUnits(money, rates);
    expect(payment === null).toBe(units(purse) < price);
    if (!payment) return;
    expect([units(payment.left), units(payment.handed) - units(payment.change)]).toEqual([
      units(purse) - price,
      price,
    ]);
    expect(Math.min(...countsOf(payment.left))).toBeGreaterThanOrEqual(0);
    if (purse.standard === 'dollar') return;
    for (const coin of ['cp', 'sp', 'ep', 'gp', 'pp'].filter((name) => payment.handed[name] > 0)) {
      expect(payment.handed[coin]).toBeLessThanOrEqual(purse[coin]);
      expect(units(payment.change)).toBeLessThan(rates[coin]);
    }
  });
  fc.assert(property, { numRuns: 1000 });
});

test.each([
  ['gp:3,0,0,2,1', 15, 'gp:0,0,0,1,0', 'gp:5,18,0,0,0'],
  ['gp:5,9,0,2,0', 215, 'gp:5,1,0,1,0', 'gp:0,0,0,0,0'],
])('%s pays %i cp with %s, and gets %s back', (purse, price, ...expected) => {
  const { handed, change } = pay(valueOf(MONEY, purse), price, USUAL_RATES);
  expect([handed, change].map(MONEY.write)).toEqual(expected);
});

test.each([
  ['10cp 7sp (3)ep (2d4)gp 20pp', 10 + 70 + 300 + 5 * 200 + 40_000],
  ['gem:50gp (d6)gem:(d6x100)gp', (50 + 3.5 * 350) * 200],
  ['(d4)misc:gold_plate:1gp (d4)misc:gold_plate:(2d6)ep', 2.5 * 200 + 2.5 * 700],
  ['(d4-2)cp (2d2kh1)cp possession:3', 0.75 + 1.75],
])('%s is expected to be worth %f cp, and rolls to about that', (text, expected) => {
  expect(worth(booty(text))).toBeCloseTo(expected, 9);
  const random = seededRandom(3);
  const rolled = Array.from({ length: 5000 }, () => rollBooty(booty(text), random));
  expect(rolled.every(isSettled)).toBe(true);
  expect(sum(rolled.map((items) => worth(items))) / 5000 / expected).toBeCloseTo(1, 1);
});

test('each gem gets a value of its own, and a hoard past the limits is not rolled', () => {
  const faces = [2, 0, 5, 5];
  expect(BOOTY.write(rollBooty(booty('(d4)gem:(d6x10)gp'), { below: () => faces.shift() }))).toBe(
    '(2)gem:60gp gem:10gp',
  );
  for (const text of ['9999999999gem:(d6)gp', '5000gem:(d1000000)gp', '(999999999999)gp'])
    expect(rollBooty(booty(text), seededRandom(1))).toBeNull();
});

test('worth is written as people count it', () => {
  expect([formatWorth(11_121, 'gold', USUAL_RATES), formatWorth(-10_005, 'dollar', USUAL_RATES)]).toEqual([
    '55 gp 12 sp 1 cp',
    '−$100.05',
  ]);
});
