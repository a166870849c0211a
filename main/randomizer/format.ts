import path from 'node:path';
import { error, type Problem, warning } from '#shared/core/problem.ts';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import { placeKey } from '#shared/randomizer/game-file.ts';
import { type ReadGameFile, readGameFolder } from '#shared/randomizer/game-folder.ts';
import type { Context } from '../core/context.ts';
import type { Format, ImportStep, Origin } from '../core/feature.ts';
import { sameBytes } from '../core/files.ts';
import { gameItem, loadGame } from './games.ts';
import {
  addGame,
  deleteGameFile,
  filesOfGame,
  gameState,
  putGameFile,
  setGameRemoved,
  type StoredGameFile,
} from './store.ts';

/** The files of one game in one import. */
interface Delivery {
  gameId: string;
  files: ReadGameFile[];
  origin: Origin;
  /** The languages that came as a whole folder with no broken file, and so say what the game now consists of. */
  wholeLocales: Set<string>;
}

export const gameFormat: Format = {
  name: 'GameRandomizer games',
  extensions: ['xml'],
  ownExtensions: ['xml'],
  recognises: (bytes) => ['game', 'expansion'].includes(sniffRootName(bytes) ?? ''),

  async *import(context, incoming, origin) {
    const { games, problems } = readGameFolder(incoming);
    const broken = new Set(
      problems.filter(({ severity }) => severity === 'error').map(({ file }) => file ?? ''),
    );
    const brokenFolders = new Set([...broken].map((file) => path.dirname(file)));
    const named = new Set(incoming.filter(({ isNamed }) => isNamed).map(({ file }) => file));
    yield { problems, files: broken.size };

    for (const [gameId, files] of games) {
      const wholeLocales = new Set(
        files
          .filter(({ content, file }) => content.kind === 'game' && !named.has(file))
          .filter(({ file }) => !brokenFolders.has(path.dirname(file)))
          .map(({ content }) => content.locale),
      );
      yield context.store.write(['randomizer-games'], () =>
        importGame(context, { gameId, files, origin, wholeLocales }),
      );
    }
  },
};

function importGame(context: Context, delivery: Delivery): ImportStep {
  const { store } = context;
  const { gameId, files, origin } = delivery;
  const state = gameState(store, gameId);
  if (state !== 'present' && !files.some(({ content }) => content.kind === 'game')) {
    const message = `This expansion is for the game “${gameId}”, which is not in the library. Import it together with its __game.xml.`;
    return { problems: files.map(({ file }) => error('no-game', message, file)), files: files.length };
  }

  // A game that the user removed and now brings again starts afresh; a starter game stays removed.
  if (state === 'removed' && origin === 'user') {
    for (const { content } of filesOfGame(store, gameId)) deleteGameFile(store, gameId, content);
    setGameRemoved(store, gameId, false);
  }
  addGame(store, gameId);
  const { isChanged, problems } = replaceFiles(context, delivery);
  const game = loadGame(context, gameId);
  const outcome = state !== 'present' ? 'added' : isChanged ? 'updated' : 'unchanged';
  return { ...(game && { item: { ...gameItem(game), outcome } }), problems, files: files.length };
}

function replaceFiles({ store }: Context, delivery: Delivery): { isChanged: boolean; problems: Problem[] } {
  const { gameId, files, origin, wholeLocales } = delivery;
  const left = new Map(filesOfGame(store, gameId).map((stored) => [placeKey(stored.content), stored]));
  const problems: Problem[] = [];
  let isChanged = false;

  for (const { file, bytes, content } of files) {
    const old = left.get(placeKey(content));
    left.delete(placeKey(content));
    if (old && (sameBytes(old.original, bytes) || (origin === 'starter' && old.cameWith !== 'starter')))
      continue;
    if ((content.revision ?? Infinity) < (old?.content.revision ?? 0)) {
      const message = `Revision ${String(content.revision)} has replaced the later revision ${String(old?.content.revision)}.`;
      problems.push(warning('lower-revision', message, file));
    }
    const withGame = files.some(
      (other) => other.content.kind === 'game' && other.content.locale === content.locale,
    );
    const cameWith = origin === 'starter' ? 'starter' : withGame ? 'game' : 'alone';
    putGameFile(store, gameId, { content, original: bytes, cameWith, isEdited: false });
    isChanged = true;
  }

  const isSuperseded = ({ content, cameWith }: StoredGameFile): boolean =>
    wholeLocales.has(content.locale) && cameWith === (origin === 'starter' ? 'starter' : 'game');
  for (const { content } of [...left.values()].filter(isSuperseded)) {
    deleteGameFile(store, gameId, content);
    const message = `${placeKey(content)} is no longer in the game’s folder, so “${content.title}” was taken out.`;
    problems.push(warning('expansion-dropped', message));
    isChanged = true;
  }
  return { isChanged, problems };
}
