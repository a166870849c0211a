import { sum } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import { isSymmetric, oddsOf } from '../dice/odds.ts';
import { rangeOf } from '../dice/range.ts';
import { rollDice } from '../dice/roll.ts';
import { countDice, effortOf, MOST_DICE } from '../dice/terms.ts';
import { BOOTY, type Booty, type BootyItem, MOST_ITEMS, type Quantity } from '../notation/booty.ts';
import { MOST_COINS, type Rates } from '../notation/money.ts';

/** A number of pieces that are all alike. The amount in `piece` does not count. */
export interface Lot {
  piece: BootyItem;
  count: number;
}

/** Dice whose mean needs their whole distribution may take a while each, so a hoard gets only so many. */
const MOST_HARD_MEANS = 20;

/** In smallest units. Possessions have no price. Null if the dice are too many to work out. */
export function expectedWorth(booty: Booty, rates: Rates): number | null {
  let hard = 0;
  const expected = (quantity: Quantity | null): number => {
    if (quantity === null || typeof quantity === 'number') return quantity ?? 1;
    const { min, max } = rangeOf(quantity);
    if (min === max || (min >= 0 && isSymmetric(quantity))) return Math.max(0, (min + max) / 2);
    const odds = ++hard > MOST_HARD_MEANS ? null : oddsOf(quantity);
    // A roll below zero gives nothing.
    return (
      odds?.chances.reduce(
        (total, chance, index) => total + chance * Math.max(0, odds.first + index * odds.step),
        0,
      ) ?? NaN
    );
  };
  const worth = sum(booty.map((item) => expected(item.amount) * worthOfPiece(item, rates, expected)));
  return worth <= Number.MAX_SAFE_INTEGER ? worth : null;
}

export function worthOfPiece(item: BootyItem, rates: Rates, settle = settled): number {
  if (item.kind === 'possession') return 0;
  return item.kind === 'coins' ? rates[item.coin] : settle(item.price.quantity) * rates[item.price.coin];
}

export const TOO_LARGE_A_HOARD =
  'This hoard is too large to roll. The limits are 1,000,000 dice, 1,000 different items and 9,999,999,999 of each.';

/** Every piece gets a roll of its own for its value. Null past the limits. */
export function rollBooty(booty: Booty, random: Random): Booty | null {
  let effort = 0;
  const roll = (quantity: Quantity | null): number => {
    if (quantity === null || typeof quantity === 'number') return quantity ?? 1;
    effort += effortOf(quantity);
    const total = effort > MOST_DICE ? Infinity : rollDice(quantity, random).total;
    if (total > MOST_COINS) effort = Infinity;
    return Math.max(0, total);
  };
  const lots: Lot[] = [];
  for (const item of booty) {
    const count = roll(item.amount);
    if (!('price' in item) || typeof item.price.quantity === 'number') lots.push({ piece: item, count });
    else {
      const counts = new Map<number, number>();
      for (let left = count; left > 0 && effort <= MOST_DICE; left--) {
        const value = roll(item.price.quantity);
        counts.set(value, (counts.get(value) ?? 0) + 1);
      }
      for (const [quantity, alike] of [...counts].sort(([a], [b]) => b - a))
        lots.push({ piece: { ...item, price: { ...item.price, quantity } }, count: alike });
    }
  }
  if (effort > MOST_DICE) return null;
  const rolled = bootyOf(lots);
  return rolled.length > MOST_ITEMS || lotsOf(rolled).some(({ count }) => count > MOST_COINS) ? null : rolled;
}

/** Whether no dice are left in it. */
export function isSettled(booty: Booty): boolean {
  return booty
    .flatMap((item) => [item.amount, 'price' in item ? item.price.quantity : null])
    .every((quantity) => quantity === null || typeof quantity === 'number' || countDice(quantity) === 0);
}

/** Only for booty that is settled. */
export function lotsOf(booty: Booty): Lot[] {
  return booty.map((piece) => ({ piece, count: settled(piece.amount) }));
}

/** Puts lots of the same piece together, and leaves out empty ones. */
export function bootyOf(lots: readonly Lot[]): Booty {
  const alike = Map.groupBy(lots, ({ piece }) => BOOTY.write([{ ...piece, amount: 1 }]));
  return [...alike.values()].flatMap((group): Booty => {
    const [piece, count] = [group[0]?.piece, sum(group.map((lot) => lot.count))];
    if (!piece || count === 0) return [];
    if (piece.kind === 'coins') return [{ ...piece, amount: count }];
    return [{ ...piece, amount: count === 1 ? null : { terms: [{ sign: 1, constant: count }] } }];
  });
}

function settled(quantity: Quantity | null): number {
  return quantity === null || typeof quantity === 'number'
    ? (quantity ?? 1)
    : Math.max(0, rangeOf(quantity).min);
}
