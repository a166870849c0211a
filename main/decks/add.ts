import type { Problem } from '#shared/core/problem.ts';
import type { NamedDeck } from '#shared/decks/files/listing.ts';
import type { CallContext } from '../core/calls.ts';
import { deckItem } from './deck-item.ts';
import { addDeck, updateFileState } from './store.ts';

/** Stores a new deck and opens its window, which shows the problems. */
export async function addAndOpen(
  { store, platform }: CallContext,
  cardGameId: string,
  { name, deck }: NamedDeck,
  problems: Problem[] = [],
): Promise<void> {
  const added = await store.write(['decks'], () => {
    const stored = addDeck(store, cardGameId, name, deck);
    updateFileState(store, stored, { problems });
    return stored;
  });
  platform.show(deckItem(added));
}
