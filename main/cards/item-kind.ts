import fs from 'node:fs';
import path from 'node:path';
import type { LibraryItem } from '#shared/calls/library.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import { writeOwnFile } from '#shared/cards/import/own-file.ts';
import { warning } from '#shared/core/problem.ts';
import { encodeText } from '#shared/core/text.ts';
import { counted } from '#shared/core/words.ts';
import type { ItemKind } from '../core/feature.ts';
import { PICTURES_FOLDER } from '../core/folders.ts';
import { refuse } from '../core/refusal.ts';
import { gameOfItem, itemsOfGame, unlinkItem } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';
import { listCardGames } from './games.ts';
import { folderOfGame } from './pictures/ways.ts';
import { CARD_GAMES, findStoredGame, GAME_TOPICS, readGameData } from './store.ts';

const USERS = { decks: 'deck', collections: 'collection' };

export const cardGameKind: ItemKind = {
  kind: CARD_GAMES,
  noun: 'card game',
  title: 'Card games',
  topics: GAME_TOPICS,
  exportsAs: { extension: 'json' },
  list: ({ store }) => listCardGames(store).map(cardGameItem),
  titleOf: (store, id) => (id === LOTR.id ? LOTR.title : findStoredGame(store, id)?.title),

  export: ({ store }, id, { extension }) => {
    if (id === LOTR.id) {
      const nothing = warning(
        'bundled',
        'This game comes with every Sideboard, so there is nothing to export.',
      );
      return { files: [], problems: extension ? [nothing] : [] };
    }
    const data = readGameData(store, id);
    return {
      files: [{ parts: [`${data.definition.title}.json`], bytes: encodeText(writeOwnFile(data)) }],
      problems: [],
    };
  },

  beforeRemoving: (store, id) => {
    if (id === LOTR.id) refuse('bundled', `${LOTR.title} comes with Sideboard, and cannot be removed.`);
    const users = usersOf(store, id);
    if (users) refuse('in-use', `Its cards are still needed, by ${users}. Remove those first.`);
  },

  erase: (store, id) => {
    store.run('DELETE FROM card_games WHERE id = ?', id);
    store.run('DELETE FROM card_picture_sources WHERE game_id = ?', id);
    unlinkItem(store, CARD_GAMES, id);
  },

  freeUnused: (store) => {
    const pictures = path.join(path.dirname(store.file), PICTURES_FOLDER);
    const inUse = store.all<{ id: string }>('SELECT id FROM card_games').map(({ id }) => folderOfGame(id));
    for (const name of fs.existsSync(pictures) ? fs.readdirSync(pictures) : []) {
      if (/^game-[\da-f]{16}$/.test(name) && !inUse.includes(name))
        fs.rmSync(path.join(pictures, name), { recursive: true, force: true });
    }
  },
};

export function cardGameItem({
  id,
  title,
  printings,
}: {
  id: string;
  title: string;
  printings: number;
}): LibraryItem {
  return {
    kind: CARD_GAMES,
    id,
    title,
    detail: counted(printings, 'printing'),
    route: { tool: 'decks', path: ['card-game', id] },
    ownWindow: false,
  };
}

/** `2 decks and 1 collection`. Empty if nothing uses the game. */
function usersOf(store: Store, id: string): string {
  const gameId = gameOfItem(store, CARD_GAMES, id);
  return Object.entries(USERS)
    .flatMap(([kind, noun]) => {
      const { length } = gameId === undefined ? [] : itemsOfGame(store, gameId, kind);
      return length > 0 ? [counted(length, noun)] : [];
    })
    .join(' and ');
}
