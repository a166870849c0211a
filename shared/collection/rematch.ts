// Finds a collection's cards in another catalogue. It never guesses: what is not sure is kept as typed.
import type { MoveTotals } from '../calls/collection.ts';
import type { CatalogueCard } from '../core/catalogue.ts';
import { type CardLookup, isUuid } from './card-lookup.ts';
import { type CardWords, labelOf, typedId, wordsOf } from './card-words.ts';
import { type Holding, joinHoldings, type Lot, wantedOf, withWanted } from './holding.ts';
import { identify } from './identify.ts';
import { hintsIn, keepingListing, listingOf } from './match.ts';

const MOST_EXAMPLES = 8;

/** With `keepsKnownIds`, a card whose id the catalogue has is left alone. In `changes`, null takes a card out. */
export function rematch(
  holdings: ReadonlyMap<string, Holding>,
  lookup: CardLookup,
  keepsKnownIds: boolean,
): { changes: Map<string, Holding | null>; totals: MoveTotals } {
  const moved = new Map<string, Holding>();
  const put = (id: string, holding: Holding): void => {
    const there = moved.get(id);
    moved.set(id, there ? joinHoldings(there, holding) : holding);
  };
  for (const [id, holding] of holdings) {
    const { words, lots } = holding;
    if (keepsKnownIds && lookup.card(id)) {
      put(id, holding);
      continue;
    }
    // Lots that were one card may be several printings, by the ids that they came with.
    const byCard = Map.groupBy(lots, (lot) => sureCard(lookup, words, lot));
    if (lots.length === 0) byCard.set(sureCard(lookup, words, {}), []);
    for (const [index, [card, ofCard]] of [...byCard].entries()) {
      const part: Holding = card
        ? {
            words: wordsOf(card, lookup.catalogue),
            lots: ofCard.map((lot) => keepingListing(lot, listingOf(words, card))),
            goal: 0,
          }
        : { words, lots: ofCard, goal: 0 };
      put(
        card?.id ?? (keepsKnownIds ? id : typedId(words)),
        withWanted(part, index === 0 ? wantedOf(holding) : 0),
      );
    }
  }

  const typed = [...moved].filter(([id]) => !lookup.card(id));
  const examples = typed.slice(0, MOST_EXAMPLES).map(([, { words }]) => labelOf(words));
  const gone = [...holdings.keys()].filter((id) => !moved.has(id)).map((id) => [id, null] as const);
  return {
    changes: new Map<string, Holding | null>([...gone, ...moved]),
    totals: { matched: moved.size - typed.length, typed: typed.length, examples },
  };
}

function sureCard(lookup: CardLookup, words: CardWords, lot: Pick<Lot, 'extra'>): CatalogueCard | undefined {
  const hints = hintsIn(lot);
  const { card, doubt } = identify(lookup, words, hints);
  // Such an id is beyond doubt, also beside a name in another language.
  if (card && isUuid(card.id) && card.id === hints.outsideId?.toLowerCase()) return card;
  // An id of the catalogue that it comes from means nothing in another.
  if (doubt && words.code && words.name) return sureCard(lookup, { ...words, code: '' }, lot);
  return doubt ? undefined : card;
}
