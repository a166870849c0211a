// Finds cards by the names that people and other programs give them.
import { fold } from '../core/fold.ts';

interface Named {
  id: string;
  title: string;
  aliases?: string[];
}

/** The ids of the cards that a name may mean. */
export type CardFinder = (name: string) => string[];

/**
 * Knows titles, ids, the titles of other languages, aliases, and either half of a title such as `Catapult / Rocks`.
 * Of several meanings, those that come first in that list win.
 */
export function cardFinder(cards: readonly Named[], translated: readonly Named[] = []): CardFinder {
  const indexOf = (some: readonly Named[], namesOf: (card: Named) => string[]): Map<string, Set<string>> => {
    const index = new Map<string, Set<string>>();
    for (const card of some) {
      for (const key of namesOf(card).map(nameKey))
        index.set(key, (index.get(key) ?? new Set<string>()).add(card.id));
    }
    return index;
  };
  const indexes = [
    indexOf(cards, ({ title }) => [title]),
    indexOf(cards, ({ id }) => [id]),
    indexOf(translated, ({ title }) => [title]),
    indexOf([...cards, ...translated], ({ title, aliases = [] }) => [
      ...aliases,
      ...(title.includes('/') ? title.split('/') : []),
    ]),
  ];
  return (name) => {
    const key = nameKey(name);
    return key ? [...(indexes.find((index) => index.has(key))?.get(key) ?? [])] : [];
  };
}

/** `Farmers’ Market` gives `farmersmarket`. */
export function nameKey(name: string): string {
  return fold(name).replaceAll(' ', '');
}
