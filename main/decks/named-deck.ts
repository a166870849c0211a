import { fileStem } from '#shared/core/paths.ts';
import { readDck } from '#shared/decks/dck/read.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { Context } from '../core/context.ts';
import { readSource } from '../core/files.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { type Found, orRefuse } from '../core/refusal.ts';
import { lotrCards } from './cards.ts';
import { findDeck, sourcesOf } from './store.ts';

export interface NamedDeck {
  name: string;
  deck: Deck;
  /** The file that it was read from. */
  source: Uint8Array | undefined;
}

/** A command's DECK: a library id or a path. */
export function findNamedDeck(context: Context, argument: string): Promise<Found<NamedDeck>> {
  const { store } = context;
  return fromIdOrPath<NamedDeck>(
    argument,
    { noun: 'deck', kind: 'decks' },
    (id) => {
      const stored = findDeck(store, id);
      return stored && { name: stored.name, deck: stored.deck, source: sourcesOf(store, id)?.latest };
    },
    async (file) => {
      const source = await readSource(file);
      const { value: deck, problems } = orRefuse(readDck(source, lotrCards(context.store)));
      return { value: { name: fileStem(file), deck, source: source.bytes }, problems };
    },
  );
}
