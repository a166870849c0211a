import { compareText } from '../core/words.ts';
import type { GameCard } from './game.ts';

export const CARD_ORDERS = ['price', 'title', 'expansion'] as const;
export type CardOrder = (typeof CARD_ORDERS)[number];

/** By leading number and then as text, so `3` < `3+` < `10`. Prices such as `?` and `X` come last. */
export function comparePrices(a: string, b: string): number {
  return leadingNumber(a) - leadingNumber(b) || compareText(a, b);
}

/** The box to fetch a card from: the newest that has it, of those drawn from, or else those owned, or else all. */
export function boxOf(card: GameCard, drawnFrom: readonly string[], owned: readonly string[]): string {
  const among = (ids: readonly string[]): string | undefined =>
    card.expansions.findLast((id) => ids.includes(id));
  return among(drawnFrom) ?? among(owned) ?? card.expansions.at(-1) ?? '';
}

export function sortCards<Card extends { title: string; price: string; boxIndex: number; seat?: number }>(
  cards: readonly Card[],
  order: CardOrder,
): Card[] {
  return cards.toSorted(
    (a, b) =>
      (a.seat ?? Infinity) - (b.seat ?? Infinity) ||
      (order === 'expansion' ? a.boxIndex - b.boxIndex : 0) ||
      (order === 'price' ? comparePrices(a.price, b.price) : 0) ||
      compareText(a.title, b.title),
  );
}

function leadingNumber(price: string): number {
  const number = /^-?\d+(\.\d+)?/.exec(price.normalize('NFKC'));
  return number ? Number(number[0]) : Number.MAX_SAFE_INTEGER;
}
