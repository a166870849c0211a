import { fullName } from '#shared/decks/card.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { Records } from '../core/feature.ts';
import { jsonRecord } from '../core/records.ts';
import { lotrCards } from './cards.ts';
import { settingsOf, versionsOf } from './insight/store.ts';
import { shelvedDecks } from './shelf/store.ts';
import { listDecks } from './store.ts';

/** Every deck whole, with all that a `.dck` has no place for. */
export const records: Records = ({ store }) => {
  const cards = lotrCards(store);
  const shelved = new Map(shelvedDecks(store).map((deck) => [deck.id, deck]));
  const contentOf = ({ notes, entries, unplaced }: Deck): object => ({
    notes,
    cards: entries.map(({ id, quantity, zone }) => {
      const card = cards.get(id);
      return { id, name: card && fullName(card), quantity, zone };
    }),
    unplaced: unplaced.map(({ text, quantity, section }) => ({ text, quantity, section })),
  });
  const decks = listDecks(store).map(({ id, name, path, deck }) => ({
    name,
    path,
    tags: shelved.get(id)?.tags,
    built: shelved.get(id)?.built,
    ...settingsOf(store, id),
    ...contentOf(deck),
    versions: versionsOf(store, id).map((version) => ({
      name: version.name,
      savedAt: new Date(version.savedAt).toISOString(),
      ...contentOf(version.deck),
    })),
  }));
  return jsonRecord(['Decks.json'], decks);
};
