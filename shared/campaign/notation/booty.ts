import type { Dice } from '../dice/terms.ts';
import { DICE } from './dice.ts';
import { type Coin, COINS, MOST_COINS, type Standard, standardOf } from './money.ts';
import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

export const MOST_ITEMS = 1000;

/** A bare number, or what stood in brackets. Dice stay unrolled until the hoard is rolled. */
export type Quantity = number | Dice;

export interface Price {
  quantity: Quantity;
  coin: Coin;
}

/** An amount of null was left out, and is one. A price is that of each piece. */
export type BootyItem =
  | { kind: 'coins'; amount: Quantity; coin: Coin }
  | { kind: 'gem' | 'jewelry'; amount: Quantity | null; price: Price }
  | { kind: 'misc'; amount: Quantity | null; label: string; price: Price }
  | { kind: 'possession'; amount: Quantity | null; id: number };

export type Booty = BootyItem[];

const ALL_COINS = [...COINS.gold, ...COINS.dollar];

const QUANTITY: Pick<Notation<Quantity>, 'scan' | 'write'> = {
  scan: (scanner) => scanQuantity(scanner) ?? scanner.fail('a number, or dice in brackets'),
  write: (quantity) => (typeof quantity === 'number' ? String(quantity) : `(${DICE.write(quantity)})`),
};

export const BOOTY: Notation<Booty> = {
  name: 'a hoard',
  example: '(2d4)gp gem:50gp',
  scan: (scanner) => {
    const items: Booty = [];
    let standard: Standard | null = null;
    while (!scanner.isDone()) {
      const start = scanner.next();
      if (items.length === MOST_ITEMS) scanner.fail('the end, at the limit of 1,000 items');
      const item = scanItem(scanner);
      const own = bootyStandard([item]);
      if (own && own !== (standard ??= own))
        scanner.fail(`an item of the ${standard} standard, since the two do not mix`, start);
      items.push(item);
      scanner.take(',');
    }
    return items;
  },
  write: (items) => items.map(writeItem).join(' '),
};

/** Null if nothing in it has a price. */
export function bootyStandard(booty: Booty): Standard | null {
  const priced = booty.find((item) => item.kind !== 'possession');
  return priced ? standardOf(priced.kind === 'coins' ? priced.coin : priced.price.coin) : null;
}

function scanItem(scanner: Scanner): BootyItem {
  const amount = scanQuantity(scanner);
  const coin = amount === null ? undefined : ALL_COINS.find((name) => scanner.take(name));
  if (amount !== null && coin) return { kind: 'coins', amount, coin };
  const first = amount === null ? 'a number, dice in brackets' : 'a coin such as gp';
  const kinds = ['gem', 'jewelry', 'misc', 'possession'] as const;
  const kind = scanner.oneOf(kinds, `${first}, gem, jewelry, misc or possession`);
  if (kind === 'possession')
    return { kind, amount, id: scanner.integerAfter(':', 'the possession’s number') };
  if (kind !== 'misc') return { kind, amount, price: scanPrice(scanner) };
  scanner.expect(':', 'a label');
  const label = scanner.until(/[\s:]/g) || scanner.fail('a label, with _ for a space');
  return { kind, amount, label, price: scanPrice(scanner) };
}

function scanPrice(scanner: Scanner): Price {
  scanner.expect(':', 'a value such as 50gp');
  return { quantity: QUANTITY.scan(scanner), coin: scanner.oneOf(ALL_COINS) };
}

function scanQuantity(scanner: Scanner): Quantity | null {
  if (!scanner.take('(')) return scanner.optionalInteger('a quantity', 0, MOST_COINS);
  const dice = DICE.scan(scanner);
  scanner.expect(')');
  return dice;
}

function writeItem(item: BootyItem): string {
  const amount = item.amount === null ? '' : QUANTITY.write(item.amount);
  if (item.kind === 'coins') return amount + item.coin;
  if (item.kind === 'possession') return `${amount}possession:${item.id}`;
  const label = item.kind === 'misc' ? `${item.label}:` : '';
  return `${amount}${item.kind}:${label}${QUANTITY.write(item.price.quantity)}${item.price.coin}`;
}
