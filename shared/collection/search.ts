import type { CatalogueCard } from '../core/catalogue.ts';
import { fold, foldWords } from '../core/fold.ts';

const foldedCards = new WeakMap<CatalogueCard, string>();

/** A test of whether each word of a query is in a card, or in what else is known of it. */
export function cardMatcher(query: string): (card: CatalogueCard, more?: string) => boolean {
  const words = foldWords(query);
  return (card, more = '') => {
    if (words.length === 0) return true;
    const text = foldedCards.get(card) ?? fold(`${card.code} ${card.name} ${card.detail}`);
    foldedCards.set(card, text);
    const missing = words.filter((word) => !text.includes(word));
    const rest = missing.length > 0 && more ? fold(more) : '';
    return missing.every((word) => rest.includes(word));
  };
}

/** For a name that is still being typed: first the cards that start with it, and the cards of `set` before others. */
export function suggestCards(cards: readonly CatalogueCard[], text: string, set = ''): CatalogueCard[] {
  const [start, matches] = [fold(text), cardMatcher(text)];
  if (!/\p{L}/u.test(start)) return [];
  const rank = (card: CatalogueCard): number =>
    Number(!fold(card.name).startsWith(start)) * 4 +
    Number(!card.sets.includes(set)) * 2 +
    Number(Boolean(card.printingOf));
  const ranked = Map.groupBy(
    cards.filter((card) => matches(card)),
    rank,
  );
  return [...ranked].sort(([a], [b]) => a - b).flatMap(([, alike]) => alike);
}
