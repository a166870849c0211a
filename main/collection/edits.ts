// What a person does to a collection by hand. Each is one transaction, and one step of Undo.
import { type CardLookup, lookupFor } from '#shared/collection/card-lookup.ts';
import { type CardWords, labelOf, NO_WORDS, wordsOf } from '#shared/collection/card-words.ts';
import {
  addLots,
  detailedCopiesIn,
  type Holding,
  joinHoldings,
  type Lot,
  type LotDetails,
  mergeLots,
  wantedOf,
  withCopies,
  withWanted,
} from '#shared/collection/holding.ts';
import { counted } from '#shared/core/words.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { type Changes, holdingOf, putHoldings } from './card-store.ts';
import { catalogueLoader } from './catalogues.ts';
import { recordCollectionStep } from './steps.ts';
import { requireCollection } from './store.ts';

interface Edit {
  label: string;
  changes: Changes;
}

/** What an edit is worked out from. */
export interface EditSource {
  /** A large catalogue takes long to load, so only an edit that needs it asks. */
  lookup(): CardLookup;
  /** A card that is not held has no lots. Without `words`, the catalogue is asked what it is called. */
  held(cardId: string, words?: CardWords): Holding;
}

export interface CardEdit {
  collectionId: string;
  cardId: string;
  words?: CardWords;
  run?: string | null;
}

/** The card as it was before the number that is being typed. */
const beforeTyping = new WeakMap<Store, { key: string; holding: Holding }>();

export async function editCollection(
  context: Context,
  { collectionId, run }: Pick<CardEdit, 'collectionId' | 'run'>,
  plan: (source: EditSource) => Edit,
): Promise<void> {
  const { store } = context;
  const load = await catalogueLoader(context);
  await store.write([], () => {
    const collection = requireCollection(store, collectionId);
    const lookup = (): CardLookup => lookupFor(load(collection));
    const wordsFor = (cardId: string): CardWords => {
      const card = lookup().card(cardId);
      return card ? wordsOf(card, lookup().catalogue) : { ...NO_WORDS, code: cardId };
    };
    const held = (cardId: string, words?: CardWords): Holding =>
      holdingOf(store, collectionId, cardId) ?? { words: words ?? wordsFor(cardId), lots: [], goal: 0 };
    const { label, changes } = plan({ lookup, held });
    recordCollectionStep(store, collectionId, { label, run }, () =>
      putHoldings(store, collectionId, changes),
    );
  });
}

/** `what` begins the step's label: `changing the count of`. */
export function editCard(
  context: Context,
  edit: CardEdit,
  what: string,
  change: (holding: Holding) => Holding,
): Promise<void> {
  return editCollection(context, edit, (source) => {
    const holding = change(source.held(edit.cardId, edit.words));
    return { label: `${what} ${labelOf(holding.words)}`, changes: [[edit.cardId, holding]] };
  });
}

/** Typing 12 passes through 1, which must cost no lot its details. So each key starts from what the first one found. */
export function asBeforeTyping(
  store: Store,
  { collectionId, cardId, run }: CardEdit,
  holding: Holding,
): Holding {
  if (!run) return holding;
  const [key, before] = [JSON.stringify([collectionId, cardId, run]), beforeTyping.get(store)];
  if (before?.key === key) return before.holding;
  beforeTyping.set(store, { key, holding });
  return holding;
}

export function withCount(holding: Holding, count: number, takesDetailed: boolean): Holding {
  const detailed = detailedCopiesIn(holding.lots);
  if (takesDetailed || count >= detailed) return { ...holding, lots: withCopies(holding.lots, count) };
  const message = `You have noted details, such as foil or condition, for ${counted(detailed, 'copy', 'copies')} of ${labelOf(holding.words)}. To own fewer, lower its count in Collection.`;
  return refuse('detailed-lots', message);
}

export function withAdded(holding: Holding, count: number, to: LotDetails | 'want-list'): Holding {
  if (to === 'want-list') return withWanted(holding, wantedOf(holding) + count);
  const lots = addLots(holding.lots, [{ ...to, count }]);
  const message = `You do not have ${counted(-count, 'copy', 'copies')} of ${labelOf(holding.words)} with these details to take away. Lower its count in the list.`;
  return lots ? { ...holding, lots } : refuse('too-few', message);
}

export function wantAtLeast(source: EditSource, cards: readonly { cardId: string; count: number }[]): Edit {
  const changes = new Map<string, Holding>();
  for (const { cardId, count } of cards) {
    const holding = changes.get(cardId) ?? source.held(cardId);
    if (count > wantedOf(holding)) changes.set(cardId, withWanted(holding, count));
  }
  return { label: `wanting ${counted(changes.size, 'card')}`, changes };
}

export function addBox(source: EditSource, boxId: string, details: LotDetails): Edit {
  const { boxes, title } = source.lookup().catalogue;
  const box = boxes.find(({ id }) => id === boxId) ?? refuse('not-found', `${title} has no “${boxId}”.`);
  const changes: Changes = [...Map.groupBy(box.cards, ({ cardId }) => cardId)].map(([cardId, entries]) => {
    const holding = source.held(cardId);
    const added = entries.map(({ count }): Lot => ({ ...details, count }));
    return [cardId, { ...holding, lots: mergeLots([...holding.lots, ...added]) }];
  });
  return { label: `adding ${box.name}`, changes };
}

export function matchCard(source: EditSource, typedCardId: string, cardId: string): Edit {
  if (typedCardId === cardId || !source.lookup().card(cardId))
    refuse('not-found', `${source.lookup().catalogue.title} has no other card “${cardId}”.`);
  const [typed, card] = [source.held(typedCardId), source.held(cardId)];
  return {
    label: `matching ${labelOf(typed.words)}`,
    changes: [
      [typedCardId, null],
      [cardId, joinHoldings(card, typed)],
    ],
  };
}
