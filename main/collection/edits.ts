// What a person does to a collection by hand. Each is one transaction, and one step of Undo.
import { type CardWords, labelOf, NO_WORDS, wordsOf } from '#shared/collection/card-words.ts';
import {
  addLots,
  copiesIn,
  detailedCopiesIn,
  type Holding,
  type Lot,
  type LotDetails,
  mergeLots,
  NO_DETAILS,
  wantedOf,
  withWanted,
} from '#shared/collection/holding.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { counted } from '#shared/core/words.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { type Changes, changeCards, holdingOf } from './card-store.ts';
import { catalogueOf } from './catalogues.ts';
import { requireCollection } from './store.ts';

interface Edit {
  label: string;
  changes: Changes;
}

/** What an edit is worked out from. A card that is not held has no lots, and `typed` words if the catalogue lacks it. */
export interface Desk {
  catalogue: Catalogue;
  held(cardId: string, typed?: CardWords): Holding;
}

export async function edit(
  context: Context,
  collectionId: string,
  plan: (desk: Desk) => Edit,
): Promise<void> {
  const { store } = context;
  const catalogue = await catalogueOf(context, requireCollection(store, collectionId));
  const held = (cardId: string, typed = { ...NO_WORDS, code: cardId }): Holding => {
    const card = catalogue.cards.find(({ id }) => id === cardId);
    const holding = holdingOf(store, collectionId, cardId) ?? { words: typed, lots: [], goal: 0 };
    return card ? { ...holding, words: wordsOf(card, catalogue) } : holding;
  };
  await store.write(['collections'], () => {
    const { label, changes } = plan({ catalogue, held });
    changeCards(store, collectionId, label, changes);
  });
}

export function changeOne(cardId: string, what: string, holding: Holding): Edit {
  return { label: `${what} ${labelOf(holding.words)}`, changes: [[cardId, holding]] };
}

/** Only the copies without details change, so that no detail is lost. */
export function withCount(holding: Holding, count: number): Holding {
  const lots = addLots(holding.lots, [{ ...NO_DETAILS, count: count - copiesIn(holding.lots) }]);
  if (lots) return { ...holding, lots };
  const detailed = counted(detailedCopiesIn(holding.lots), 'copy', 'copies');
  const message = `You have noted details, such as foil or condition, for ${detailed} of ${labelOf(holding.words)}. To own fewer, change its lots in Collection.`;
  return refuse('detailed-lots', message);
}

export function withAdded(holding: Holding, count: number, to: LotDetails | 'want-list'): Holding {
  if (to === 'want-list') return withWanted(holding, wantedOf(holding) + count);
  const lots = addLots(holding.lots, [{ ...to, count }]);
  const message = `You do not have ${counted(-count, 'copy', 'copies')} of ${labelOf(holding.words)} with these details to take away.`;
  return lots ? { ...holding, lots } : refuse('too-few', message);
}

export function wantAtLeast(desk: Desk, cards: readonly { cardId: string; count: number }[]): Edit {
  const changes = new Map<string, Holding>();
  for (const { cardId, count } of cards) {
    const holding = changes.get(cardId) ?? desk.held(cardId);
    if (count > wantedOf(holding)) changes.set(cardId, withWanted(holding, count));
  }
  return { label: `wanting ${counted(changes.size, 'card')}`, changes: [...changes] };
}

export function addBox(desk: Desk, boxId: string, details: LotDetails): Edit {
  const box =
    desk.catalogue.boxes.find(({ id }) => id === boxId) ??
    refuse('not-found', `${desk.catalogue.title} has no “${boxId}”.`);
  const changes: Changes = [...Map.groupBy(box.cards, ({ cardId }) => cardId)].map(([cardId, entries]) => {
    const holding = desk.held(cardId);
    const added = entries.map(({ count }): Lot => ({ ...details, count }));
    return [cardId, { ...holding, lots: mergeLots([...holding.lots, ...added]) }];
  });
  return { label: `adding ${box.name}`, changes };
}

export function matchCard(desk: Desk, typedCardId: string, cardId: string): Edit {
  if (typedCardId === cardId || !desk.catalogue.cards.some(({ id }) => id === cardId))
    refuse('not-found', `${desk.catalogue.title} has no other card “${cardId}”.`);
  const [typed, card] = [desk.held(typedCardId), desk.held(cardId)];
  const joined = { ...card, lots: mergeLots([...card.lots, ...typed.lots]) };
  return {
    label: `matching ${labelOf(typed.words)}`,
    changes: [
      [typedCardId, null],
      [cardId, withWanted(joined, wantedOf(card) + wantedOf(typed))],
    ],
  };
}
