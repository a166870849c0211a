import { grouped } from '../../core/words.ts';
import {
  type Coin,
  COINS,
  countsOf,
  type Money,
  moneyOf,
  type Rates,
  smallestUnits,
  type Standard,
} from '../notation/money.ts';

export interface Payment {
  handed: Money;
  change: Money;
  /** The purse afterwards. */
  left: Money;
}

/** Both must be of one standard, unless the first is empty. */
export function addMoney(purse: Money, added: Money, times: 1 | -1 = 1): Money {
  const held = purse.standard === added.standard ? countsOf(purse) : [];
  return moneyOf(
    added.standard,
    countsOf(added).map((count, index) => (held[index] ?? 0) + times * count),
  );
}

/** Hands over the coins that come closest to the price, and takes change. Null if the purse holds too little. */
export function pay(purse: Money, price: number, rates: Rates): Payment | null {
  const { standard } = purse;
  const worth = smallestUnits(purse, rates);
  if (worth < price) return null;
  if (standard === 'dollar')
    return {
      handed: moneyOf(standard, [price]),
      change: moneyOf(standard),
      left: moneyOf(standard, [worth - price]),
    };

  const counts = countsOf(purse);
  const stacks = COINS.gold.map((coin, index) => ({
    rate: rates[coin],
    held: counts[index] ?? 0,
    handed: 0,
  }));
  const dearestFirst = stacks.toSorted((a, b) => b.rate - a.rate);
  let owed = price;
  for (const stack of dearestFirst) {
    stack.handed = Math.min(stack.held, Math.floor(owed / stack.rate));
    owed -= stack.handed * stack.rate;
  }
  // Any coin that is left is worth more than what is owed. Break the smallest, and keep what that makes needless.
  const broken = owed > 0 && dearestFirst.findLast(({ held, handed }) => held > handed);
  if (broken) {
    broken.handed++;
    owed -= broken.rate;
    for (const stack of dearestFirst) {
      const needless = Math.min(stack.handed, Math.floor(-owed / stack.rate));
      stack.handed -= needless;
      owed += needless * stack.rate;
    }
  }
  const handed = moneyOf(
    standard,
    stacks.map((stack) => stack.handed),
  );
  const change = inCoins(Math.abs(owed), standard, rates);
  return { handed, change, left: addMoney(addMoney(purse, handed, -1), change) };
}

/** `12 gp 4 sp`, or `$100.34`. */
export function formatMoney(money: Money): string {
  if (money.standard === 'dollar')
    return `$${grouped(money.dollars)}.${String(money.cents).padStart(2, '0')}`;
  const held = COINS.gold.filter((coin) => money[coin] > 0).reverse();
  return held.map((coin) => `${grouped(money[coin])} ${coin}`).join(' ') || '0 gp';
}

/** An amount of smallest units as people count it, rounded to a whole one. */
export function formatWorth(units: number, standard: Standard, rates: Rates): string {
  return (units < 0 ? '−' : '') + formatMoney(inCoins(Math.round(Math.abs(units)), standard, rates));
}

/** Prices are reckoned in gold, silver and copper, so change never comes in platinum or electrum. */
function inCoins(units: number, standard: Standard, rates: Rates): Money {
  if (standard === 'dollar') return moneyOf(standard, [units]);
  let rest = units;
  const take = (coin: Coin): number => {
    const count = Math.floor(rest / rates[coin]);
    rest -= count * rates[coin];
    return count;
  };
  return { standard, pp: 0, gp: take('gp'), ep: 0, sp: take('sp'), cp: take('cp') };
}
