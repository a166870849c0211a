import { fullName } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import type { Deck } from '#shared/decks/deck.ts';
import { listCardGames, loadCardGame } from '../cards/games.ts';
import type { Records } from '../core/feature.ts';
import { jsonRecord } from '../core/records.ts';
import { deckSummaries } from './list/store.ts';
import { ownFormats } from './rules-store.ts';
import { settingsOf } from './settings-store.ts';
import { listDecks } from './store.ts';
import { versionsOf } from './versions.ts';

/** Every deck whole, with all that its file has no place for, and the rules that the user wrote. */
export const records: Records = ({ store }) => {
  const summaries = new Map(deckSummaries(store).map((deck) => [deck.id, deck]));
  const decks = listDecks(store).map(({ id, name, cardGameId, path, deck }) => {
    const game = loadCardGame(store, cardGameId);
    return {
      name,
      game: cardGameId,
      path,
      tags: summaries.get(id)?.tags,
      built: summaries.get(id)?.built,
      ...settingsOf(store, id),
      ...contentOf(deck, game),
      pool: deck.pool,
      versions: versionsOf(store, id).map((version) => ({
        name: version.name,
        savedAt: new Date(version.savedAt).toISOString(),
        ...contentOf(version.deck, game),
      })),
    };
  });
  const rules = listCardGames(store).flatMap(({ id }) =>
    ownFormats(store, id).map((format) => ({ game: id, ...format })),
  );
  return [...jsonRecord(['Decks.json'], decks), ...jsonRecord(['Deck rules.json'], rules)];
};

function contentOf({ notes, entries, unplaced }: Deck, game: CardGame): object {
  return {
    notes,
    cards: entries.map(({ id, quantity, zone }) => {
      const card = game.get(id);
      return { id, name: card && fullName(card), quantity, zone };
    }),
    unplaced: unplaced.map(({ text, quantity, section }) => ({ text, quantity, section })),
  };
}
