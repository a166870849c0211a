import { LOTR } from '#shared/cards/lotr/definition.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { DECK_TARGETS, targetOfExtension, targetsFor } from '#shared/decks/files/targets.ts';
import type { ItemKind } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import { unlinkItem } from '../library/games/items.ts';
import { deckItem } from './deck-item.ts';
import { writeStoredDeck } from './files.ts';
import { deckWithId, isEdited, listDecks, sourcesOf } from './store.ts';
import { dropVersionsFromBin } from './versions.ts';

export const deckKind: ItemKind = {
  kind: 'decks',
  noun: 'deck',
  title: 'Decks',
  topics: ['decks'],
  exportsAs: { extension: 'dck' },
  titleOf: (store, id) => deckWithId(store, id)?.name,
  erase: (store, id) => {
    dropVersionsFromBin(store, id);
    unlinkItem(store, 'decks', id);
    store.run('DELETE FROM decks WHERE id = ?', id);
  },
  list: ({ store }) => listDecks(store).map(deckItem),
  export: ({ store }, id, { extension }) => {
    const stored = deckWithId(store, id) ?? refuse('not-found', 'This deck is no longer in the library.');
    const source = sourcesOf(store, id)?.latest;
    const isAsItCame =
      stored.cameFrom !== null && fileExtension(stored.cameFrom) === extension && !isEdited(stored);
    // Plain text names its game, and holds all of a deck.
    const usual = stored.cardGameId === LOTR.id ? 'dck' : 'text';
    const target = targetsFor(stored.cardGameId).find((one) => one === targetOfExtension(extension)) ?? usual;
    const { bytes, problems } =
      source && isAsItCame ? { bytes: source, problems: [] } : writeStoredDeck(store, stored, target);
    return {
      files: [{ parts: [`${stored.name}.${extension || DECK_TARGETS[target].extension}`], bytes }],
      problems,
    };
  },
};
