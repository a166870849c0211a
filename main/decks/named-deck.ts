import type { CardGame } from '#shared/cards/card-game.ts';
import type { NamedDeck } from '#shared/decks/files/listing.ts';
import { loadCardGame, requireCardGameId } from '../cards/games.ts';
import type { Context } from '../core/context.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { type Found, orRefuse, refuse } from '../core/refusal.ts';
import { readAnyDeck, readDeckOf, readDeckSource } from './files.ts';
import { findDeck, sourcesOf } from './store.ts';

export interface FoundDeck extends NamedDeck {
  /** Null for a deck that was read from a path. */
  id: string | null;
  game: CardGame;
  /** The file that it was read from. */
  source: Uint8Array | undefined;
}

export const GAME_OPTION = {
  '--game <id>': 'the card game; otherwise the one that the file names, or else lotr',
};

/** A command's DECK: a library id, or the path of a deck in any format. */
export function findNamedDeck(
  { store }: Context,
  input: { deck: string; game?: string },
): Promise<Found<FoundDeck>> {
  const asked = input.game === undefined ? undefined : requireCardGameId(store, input.game);
  return fromIdOrPath<FoundDeck>(
    input.deck,
    { noun: 'deck', kind: 'decks' },
    (id) => {
      const stored = findDeck(store, id);
      if (!stored) return undefined;
      const { name, deck, cardGameId } = stored;
      if (asked !== undefined && asked !== cardGameId)
        refuse('other-game', `${name} is a deck of ${cardGameId}, not of ${asked}.`);
      return { id, name, deck, game: loadCardGame(store, cardGameId), source: sourcesOf(store, id)?.latest };
    },
    async (file) => {
      const source = await readDeckSource(file);
      const { value, problems } = orRefuse(
        asked === undefined ? readAnyDeck(store, source) : readDeckOf(store, source, asked),
      );
      return {
        value: { ...value, id: null, game: loadCardGame(store, value.cardGameId), source: source.bytes },
        problems,
      };
    },
  );
}
