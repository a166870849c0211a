import type { Catalogue, CatalogueCard } from '../core/catalogue.ts';
import { kept } from '../core/kept.ts';

type Cards = readonly CatalogueCard[];

const ordered = new WeakMap<Catalogue, Cards>();

/** As in a binder: set by set, and by number within each. Hundreds of sets are easier to find `byName`. */
export function inSetOrder(catalogue: Catalogue, set: string | null, byName: boolean): Cards {
  if (set !== null) return byNumber(catalogue.cards.filter(({ sets }) => sets.includes(set)));
  return kept(ordered, catalogue, () => {
    const bySet = Map.groupBy(catalogue.cards, ({ sets }) => sets[0]);
    const sets = byName ? catalogue.sets.toSorted((a, b) => (a.name < b.name ? -1 : 1)) : catalogue.sets;
    const ids = new Set([...sets.map(({ id }) => id), ...bySet.keys()]);
    return [...ids].flatMap((id) => byNumber(bySet.get(id) ?? []));
  });
}

/** Cards without a plain number come last, in the order that they had. */
function byNumber(cards: Cards): Cards {
  return cards
    .map((card) => ({
      card,
      number: /^\d/.test(card.number) ? parseInt(card.number) : Number.MAX_SAFE_INTEGER,
    }))
    .sort((a, b) => a.number - b.number)
    .map(({ card }) => card);
}
