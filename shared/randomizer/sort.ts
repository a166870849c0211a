import { compareText } from '../core/words.ts';
import type { Game, GameCard } from './game.ts';

export const CARD_ORDERS = ['price', 'title', 'expansion'] as const;
export type CardOrder = (typeof CARD_ORDERS)[number];

/** By leading number and then as text, so `3` < `3+` < `10`. Prices such as `?` and `X` come last. */
export function comparePrices(a: string, b: string): number {
  return leadingNumber(a) - leadingNumber(b) || compareText(a, b);
}

/** The box to fetch a card from: the first owned one that has it, or else the last, which is the newest. */
export function boxOf(card: GameCard, owned: readonly string[]): string {
  return card.expansions.find((id) => owned.includes(id)) ?? card.expansions.at(-1) ?? '';
}

export function sortCards(
  cards: readonly GameCard[],
  order: CardOrder,
  game: Game,
  owned: readonly string[],
): GameCard[] {
  const boxIndex = (card: GameCard): number =>
    game.expansions.findIndex(({ id }) => id === boxOf(card, owned));
  return cards.toSorted(
    (a, b) =>
      (order === 'expansion' ? boxIndex(a) - boxIndex(b) : 0) ||
      (order === 'price' ? comparePrices(a.price, b.price) : 0) ||
      compareText(a.title, b.title),
  );
}

function leadingNumber(price: string): number {
  const number = /^-?\d+(\.\d+)?/.exec(price.normalize('NFKC'));
  return number ? Number(number[0]) : Number.MAX_SAFE_INTEGER;
}
