import { fileExtension } from '#shared/core/paths.ts';
import { targetOfExtension } from '#shared/decks/files/targets.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import type { ItemKind } from '../core/feature.ts';
import { lotrCards } from './cards.ts';
import { deckItem } from './deck-item.ts';
import { isEdited, listDecks, requireDeck, setDeckRemoved, sourcesOf } from './store.ts';

export const deckShelf: ItemKind = {
  kind: 'decks',
  title: 'Decks',
  noun: 'deck',
  topics: [],
  titleOf: () => undefined,
  erase: () => undefined,
  exportsAs: { extension: 'dck' },
  list: ({ store }) => listDecks(store).map(deckItem),
  export: ({ store }, id, { extension }) => {
    const stored = requireDeck(store, id);
    const source = sourcesOf(store, id)?.latest;
    const isAsItCame =
      stored.cameFrom !== null && fileExtension(stored.cameFrom) === extension && !isEdited(stored);
    const { bytes, problems } =
      source && isAsItCame
        ? { bytes: source, problems: [] }
        : writeDeckFile(stored, targetOfExtension(extension) ?? 'dck', lotrCards(store), source);
    return { files: [{ parts: [`${stored.name}.${extension || 'dck'}`], bytes }], problems };
  },
  setRemoved: ({ store }, id, removed) => store.write(['decks'], () => setDeckRemoved(store, id, removed)),
};
