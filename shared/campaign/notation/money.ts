import type { Notation } from './notation.ts';

export type Money =
  | { standard: 'gold'; cp: number; sp: number; ep: number; gp: number; pp: number }
  | { standard: 'dollar'; dollars: number; cents: number };

export type Standard = Money['standard'];

/** Smallest first. The two names for dollars and cents are ours. */
export const COINS = { gold: ['cp', 'sp', 'ep', 'gp', 'pp'], dollar: ['ct', '$'] } as const;
export type Coin = (typeof COINS)[Standard][number];

/** What each coin is worth in the smallest of its standard. */
export type Rates = Record<Coin, number>;
export const USUAL_RATES: Rates = { cp: 1, sp: 10, ep: 100, gp: 200, pp: 2000, ct: 1, $: 100 };

/** With `MOST_RATE`, this keeps the worth of any purse an exact integer. */
export const MOST_COINS = 9_999_999_999;
export const MOST_RATE = 100_000;

export const MONEY: Notation<Money> = {
  name: 'money',
  example: 'gp:1,2,3,4,5 or $:100,34',
  scan: (scanner) => {
    if (scanner.oneOf(['gp:', '$:']) === '$:') {
      const dollars = scanner.integer('the dollars', 0, MOST_COINS);
      return { standard: 'dollar', dollars, cents: scanner.integerAfter(',', 'the cents', 0, 99) };
    }
    const counts = COINS.gold.map((coin, index) => {
      if (index > 0) scanner.expect(',', `the number of ${coin}`);
      return scanner.integer(`the number of ${coin}`, 0, MOST_COINS);
    });
    return moneyOf('gold', counts);
  },
  write: (money) =>
    money.standard === 'gold' ? `gp:${countsOf(money).join(',')}` : `$:${money.dollars},${money.cents}`,
};

export function standardOf(coin: Coin): Standard {
  return coin === '$' || coin === 'ct' ? 'dollar' : 'gold';
}

/** In the order of `COINS`. */
export function countsOf(money: Money): number[] {
  return money.standard === 'gold' ? COINS.gold.map((coin) => money[coin]) : [money.cents, money.dollars];
}

/** A hundred cents become a dollar, since the notation cannot hold more. */
export function moneyOf(standard: Standard, counts: readonly number[] = []): Money {
  const [cp = 0, sp = 0, ep = 0, gp = 0, pp = 0] = counts;
  if (standard === 'gold') return { standard, cp, sp, ep, gp, pp };
  const [cents, dollars] = [cp, sp];
  return { standard, dollars: dollars + Math.floor(cents / 100), cents: cents % 100 };
}

/** In coppers or cents. */
export function smallestUnits(money: Money, rates = USUAL_RATES): number {
  const counts = countsOf(money);
  const coins: readonly Coin[] = COINS[money.standard];
  return coins.reduce((total, coin, index) => total + rates[coin] * (counts[index] ?? 0), 0);
}
