// Which cards the list shows.
import type { CollectionView, HeldCard } from '#shared/calls/collection.ts';
import { nameWithCode, toCatalogueCard } from '#shared/collection/card-words.ts';
import { cardMatcher } from '#shared/collection/search.ts';
import type { Catalogue, CatalogueCard } from '#shared/core/catalogue.ts';

export type Held = CollectionView['held'];
export type Show = 'all' | 'owned' | 'missing' | 'wanted';

/** Stands for a set, and holds the cards that the catalogue lacks. */
export const AS_TYPED = '\0as typed';

const IS_SHOWN: Record<Show, (card: CatalogueCard, held?: HeldCard) => boolean> = {
  all: () => true,
  owned: (_card, held) => Boolean(held?.copies),
  missing: ({ isExtra }, held) => !isExtra && !held?.copies,
  wanted: (_card, held) => Boolean(held?.wanted),
};

export function typedCards(knownIds: ReadonlySet<string>, held: Held): CatalogueCard[] {
  return Object.entries(held).flatMap(([id, card]) => {
    if (!card || knownIds.has(id) || card.copies + card.wanted === 0) return [];
    const { name, code, set, number } = card.words;
    const detail = ['Kept as typed', name || code ? `${set} ${number}`.trim() : '']
      .filter(Boolean)
      .join(' · ');
    return { ...toCatalogueCard({ ...card.words, id, detail }), sets: [AS_TYPED] };
  });
}

export function filterCards(
  cards: readonly CatalogueCard[],
  held: Held,
  { query, show, set }: { query: string; show: Show; set: string | null },
): CatalogueCard[] {
  const matches = cardMatcher(query);
  return cards.filter(
    (card) =>
      (set === null || card.sets.includes(set)) &&
      IS_SHOWN[show](card, held[card.id]) &&
      matches(card, held[card.id]?.summary),
  );
}

/** For a message to a trader. It reads back in, too. */
export function listAsText(cards: readonly CatalogueCard[], held: Held, show: Show): string {
  const line = (card: CatalogueCard): string => {
    const count = show === 'wanted' ? held[card.id]?.wanted : show === 'missing' ? 1 : held[card.id]?.copies;
    return `${count ?? 0}x ${nameWithCode(card)}\n`;
  };
  return cards.map(line).join('');
}

export function setName({ sets }: Catalogue, id: string | undefined): string {
  return sets.find((set) => set.id === id)?.name ?? '';
}
