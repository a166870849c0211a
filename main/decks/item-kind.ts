import { LOTR } from '#shared/cards/lotr/definition.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { DECK_TARGETS, targetOfExtension, targetsFor } from '#shared/decks/files/targets.ts';
import { cardGameKind } from '../cards/item-kind.ts';
import type { ItemKind } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import { takeOutOfBin } from '../library/bin.ts';
import { deckItem } from './deck-item.ts';
import { writeStoredDeck } from './files.ts';
import { deckWithId, isEdited, listDecks, sourcesOf } from './store.ts';

export const deckKind: ItemKind = {
  kind: 'decks',
  noun: 'deck',
  title: 'Decks',
  topics: ['decks'],
  exportsAs: { extension: 'dck' },
  titleOf: (store, id) => deckWithId(store, id)?.name,
  extensionOf: (store, id) => (deckWithId(store, id)?.cardGameId === LOTR.id ? 'dck' : 'txt'),
  erase: (store, id) => void store.run('DELETE FROM decks WHERE id = ?', id),
  afterRestoring: (store, id) => {
    const cardGameId = deckWithId(store, id)?.cardGameId ?? LOTR.id;
    if (cardGameKind.titleOf(store, cardGameId) === undefined)
      refuse('no-game', `This deck needs the card game “${cardGameId}”. Import that game again first.`);
    takeOutOfBin(store, cardGameKind, cardGameId);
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

/** For a version that is kept in the Bin. A `.dck` would lose a Map, errata and the maybe-pile. */
export const wholeDeckKind: ItemKind = {
  ...deckKind,
  export: ({ store }, id) => {
    const stored = deckWithId(store, id) ?? refuse('not-found', 'This deck is no longer in the library.');
    return {
      files: [{ parts: ['Deck.txt'], bytes: writeStoredDeck(store, stored, 'text').bytes }],
      problems: [],
    };
  },
};
