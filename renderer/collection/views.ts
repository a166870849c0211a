// Which cards the list shows, and in what order.
import { searchOf, type SearchResult } from '#shared/cards/search/card-search.ts';
import type { Owned } from '#shared/cards/search/owned.ts';
import type { CardLookup } from '#shared/collection/card-lookup.ts';
import { nameWithCode, shownCode, toCatalogueCard } from '#shared/collection/card-words.ts';
import type { HeldCard } from '#shared/collection/holding.ts';
import { inSetOrder } from '#shared/collection/set-order.ts';
import type { CatalogueCard } from '#shared/core/catalogue.ts';
import { foldWords } from '#shared/core/fold.ts';
import { sum } from '#shared/core/numbers.ts';
import { type DetailsIndex, findTyped, indexDetails } from './details-search.ts';
import type { HeldCards } from './held-cards.svelte.ts';
import type { GameCards } from './load-cards.ts';

export type View = 'owned' | 'wanted' | 'trade' | 'missing' | 'all';
export type Counted = keyof Pick<HeldCard, 'copies' | 'wanted' | 'forTrade'>;
type Amount = 'copies' | 'paid';

/** `counts` is what the steppers of a view change. */
export const VIEWS: Record<View, { label: string; counts: Counted; empty: string }> = {
  owned: {
    label: 'Owned',
    counts: 'copies',
    empty: 'Type the cards that you own above, or drop a spreadsheet or another program’s export here.',
  },
  wanted: {
    label: 'Wanted',
    counts: 'wanted',
    empty: 'Type “want” after a card above, or open a card and say how many you want.',
  },
  trade: {
    label: 'For trade',
    counts: 'forTrade',
    empty: 'Open a card that you own, and say how many of it you would trade.',
  },
  missing: { label: 'Missing', counts: 'copies', empty: 'You have every one of them.' },
  all: { label: 'All cards', counts: 'copies', empty: 'Type a card’s name above, or import a spreadsheet.' },
};

/** Stands for a set, and holds the cards that the catalogue lacks. */
export const AS_TYPED = '\0as typed';

/** A search with any of these is about the cards' facts alone. */
const SYNTAX = /[:<>=()]|(^|\s)-|\bOR\b/;

/** Only the part on show is made, since a search may find 100,000 cards. */
export type IdList = Pick<readonly string[], 'length' | 'slice'>;

/** The cards of a view and a set, before any search. */
export interface Listed {
  ids: string[];
  /** The same, for the search. Undefined if that is the whole game. */
  only(): ReadonlySet<string> | undefined;
  details(): DetailsIndex;
}

export function listCards(
  held: HeldCards,
  lookup: CardLookup | undefined,
  { view, set, isLarge }: { view: View; set: string | null; isLarge: boolean },
): Listed {
  const { ids: heldIds, row } = held.all();
  const isInSet = (id: string): boolean =>
    set === null || (lookup?.card(id)?.sets ?? [AS_TYPED]).includes(set);
  const has = (id: string, counted: Counted): boolean => held.pinned.has(id) || Boolean(row(id)?.[counted]);
  const ofCatalogue = (isShown: (card: CatalogueCard) => boolean): string[] =>
    (lookup ? inSetOrder(lookup.catalogue, set, isLarge) : []).filter(isShown).map(({ id }) => id);
  const typed = (isShown: (id: string) => boolean): string[] =>
    heldIds.filter((id) => !lookup?.card(id) && isInSet(id) && isShown(id));
  const isInView = (id: string): boolean => has(id, VIEWS[view].counts);

  let ids: string[];
  if (view === 'missing')
    ids = ofCatalogue(({ id, isExtra }) => !isExtra && (held.pinned.has(id) || !row(id)?.copies));
  else if (view === 'all')
    ids = typed((id) => has(id, 'copies') || has(id, 'wanted')).concat(ofCatalogue(() => true));
  // These are on show before the catalogue is there, and must not move when it comes.
  else if (isLarge) ids = heldIds.filter((id) => isInView(id) && isInSet(id));
  else ids = typed(isInView).concat(ofCatalogue(({ id }) => isInView(id)));

  let only: Set<string> | undefined;
  // These take time in a long list, and its rows must not wait for them.
  return {
    ids,
    only: () => (view === 'all' && set === null ? undefined : (only ??= new Set(ids))),
    details: held.cached('details', () =>
      indexDetails(
        ids.flatMap((id) => row(id) ?? []),
        (id) => !lookup?.card(id),
      ),
    ),
  };
}

/** The game's own search, followed by the cards whose details have the words. `within` is the filters, as a query. */
export function searchCards(
  listed: Listed,
  cards: GameCards | undefined,
  { query, within, order }: Record<'query' | 'within' | 'order', string>,
  owned: () => Owned,
): { ids: IdList; result?: SearchResult } {
  if (!query.trim() && !within && !order) return { ids: listed.ids };
  const words = foldWords(query);
  const isPlain = !within && !SYNTAX.test(query);
  // A letter alone would find every card with details.
  const looksFurther = isPlain && words.join('').length > 1;
  const result =
    cards &&
    searchOf(cards.game).find(`${query} ${order}`.trim(), {
      within,
      only: listed.only(),
      further: looksFurther ? { words, details: listed.details().known } : undefined,
      ...(/owned/i.test(query + within) && { owned: owned() }),
    });
  const found = result?.cards ?? [];
  const typed = isPlain ? findTyped(listed.details(), words) : [];
  const slice = (from = 0, to = Infinity): string[] => [
    ...found.slice(from, to).map(({ id }) => id),
    ...typed.slice(Math.max(0, from - found.length), Math.max(0, to - found.length)),
  ];
  return { ids: { length: found.length + typed.length, slice }, result };
}

/** What the first key of a search would otherwise wait for, one step at a time. */
export function preparationsFor(listed: Listed, { game }: GameCards): { prepareMore(): boolean } {
  const search = searchOf(game);
  const steps = [
    () => listed.only(),
    () => search.find('', { only: listed.only() }),
    () => listed.details(),
    () => search.find('', { further: { words: [], details: listed.details().known } }),
  ];
  return {
    prepareMore: () => {
      const step = steps.shift();
      step?.();
      return step !== undefined || search.prepareMore();
    },
  };
}

export function isAmount(order: string): order is Amount {
  return order === 'copies' || order === 'paid';
}

/** Currencies are not converted, so a sum in one ranks with the same sum in another. */
export function mostFirst(
  ids: readonly string[],
  held: (id: string) => HeldCard | undefined,
  amount: Amount,
): string[] {
  const sizeOf = (card: HeldCard | undefined): number =>
    amount === 'copies' ? (card?.copies ?? 0) : sum(Object.values(card?.paid ?? {}));
  return ids
    .map((id) => ({ id, size: sizeOf(held(id)) }))
    .sort((a, b) => b.size - a.size)
    .map(({ id }) => id);
}

/** A card of the catalogue, or else one made of the words that the collection has for it. */
export function cardToShow(
  id: string,
  held: HeldCard | undefined,
  lookup: CardLookup | undefined,
): CatalogueCard | undefined {
  const known = lookup?.card(id);
  if (known || !held) return known;
  const { name, code, set, number } = held.words;
  // Until the catalogue is there, no card can be said to be missing from it.
  if (!lookup)
    return toCatalogueCard({
      id,
      name,
      number,
      code: shownCode(code),
      set: '',
      detail: set,
    });
  const detail = ['Kept as typed', name || code ? `${set} ${number}`.trim() : ''].filter(Boolean).join(' · ');
  return { ...toCatalogueCard({ ...held.words, id, detail }), sets: [AS_TYPED] };
}

/** For a message to a trader. It reads back in, too. */
export function listAsText(
  ids: readonly string[],
  held: HeldCards,
  lookup: CardLookup | undefined,
  view: View,
): string {
  const line = (id: string): string => {
    const card = cardToShow(id, held.get(id), lookup);
    if (!card) return '';
    const count = view === 'missing' ? 1 : (held.get(id)?.[VIEWS[view].counts] ?? 0);
    const [set = ''] = card.sets;
    const printing = !card.code && card.number && /^\w{2,8}$/.test(set) ? ` (${set}) ${card.number}` : '';
    return `${count}x ${nameWithCode(card)}${printing}\n`;
  };
  return ids.map(line).join('');
}
