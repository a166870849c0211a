import type { NamedDeck } from '#shared/decks/files/listing.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import type { Context } from '../core/context.ts';
import { readSource } from '../core/files.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { type Found, orRefuse } from '../core/refusal.ts';
import { lotrCards } from './cards.ts';
import { findDeck, sourcesOf } from './store.ts';

export interface FoundDeck extends NamedDeck {
  /** Null for a deck that was read from a path. */
  id: string | null;
  /** The file that it was read from. */
  source: Uint8Array | undefined;
}

/** A command's DECK: a library id, or the path of a deck in any format. */
export function findNamedDeck({ store }: Context, argument: string): Promise<Found<FoundDeck>> {
  return fromIdOrPath<FoundDeck>(
    argument,
    { noun: 'deck', kind: 'decks' },
    (id) => {
      const stored = findDeck(store, id);
      return stored && { id, name: stored.name, deck: stored.deck, source: sourcesOf(store, id)?.latest };
    },
    async (file) => {
      const source = await readSource(file);
      const { value, problems } = orRefuse(readDeckFile(source, lotrCards(store)));
      return { value: { ...value, id: null, source: source.bytes }, problems };
    },
  );
}
