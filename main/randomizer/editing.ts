// The editor's changes arrive as XML and pass the same reader as any import, so it cannot store a broken game.
import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { safeFileName } from '#shared/core/paths.ts';
import { encodeText } from '#shared/core/text.ts';
import { newGame } from '#shared/randomizer/edit/game.ts';
import { type GameFile, gameIdOf, placeKey } from '#shared/randomizer/game-file.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import type { CallContext } from '../core/calls.ts';
import type { Context } from '../core/context.ts';
import { writeSafely } from '../core/files.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { zip } from '../core/zip.ts';
import type { Store } from '../store/store.ts';
import { wantedLocale } from './games.ts';
import { gameShelf } from './shelf.ts';
import {
  addGame,
  deleteGameFile,
  filesOfGame,
  gameState,
  putGameFile,
  type StoredGameFile,
} from './store.ts';
import { requireGame } from './table.ts';

export function createGame(context: Context, name: string): Promise<string> {
  const { store } = context;
  const title = name.trim() || refuse('no-title', 'Give the game a title.');
  return store.write(['randomizer-games'], () => {
    const id = freeSlug(title, (taken) => gameState(store, taken) !== 'absent');
    addGame(store, id);
    for (const file of newGame(id, title, wantedLocale(context).replace(/_.*/, ''))) putEdited(store, file);
    return id;
  });
}

export function saveFiles(context: Context, gameId: string, put: string[], drop: string[]): Promise<void> {
  const { store } = context;
  const files = put.map(
    (xml) => orRefuse(readGameFile({ file: 'The edited file', bytes: encodeText(xml) })).value,
  );
  return store.write(['randomizer-games'], () => {
    if (gameState(store, gameId) !== 'present' || files.some((file) => gameIdOf(file) !== gameId)) {
      refuse('not-found', `These files are not of a game “${gameId}” in the library.`);
    }
    const stored = new Map(filesOfGame(store, gameId).map((file) => [placeKey(file.content), file]));
    for (const file of drop.flatMap((place) => stored.get(place) ?? []))
      deleteGameFile(store, gameId, file.content);
    for (const file of files) putEdited(store, file, stored.get(placeKey(file)));
    if (!filesOfGame(store, gameId).some(({ content }) => content.kind === 'game')) {
      refuse('no-game', 'A game needs at least one language.');
    }
  });
}

/** The revision goes up once between two exports, however many changes there are. */
function putEdited(store: Store, file: GameFile, old?: StoredGameFile): void {
  const revision = old ? (old.content.revision ?? 0) + (old.isEdited ? 0 : 1) : (file.revision ?? 1);
  const content = { ...file, revision };
  // An edited starter file is the user's own, which a new release leaves alone.
  const cameWith = old?.cameWith === 'game' ? 'game' : 'alone';
  putGameFile(store, gameIdOf(file), { content, original: writeGameFile(content), cameWith, isEdited: true });
}

export async function exportGame(
  context: CallContext,
  gameId: string,
  { zipped, strict }: { zipped: boolean; strict: boolean },
): Promise<Written | null> {
  const title = `Export ${requireGame(context, gameId).title}`;
  const filters = [{ name: 'Zip', extensions: ['zip'] }];
  const out = await (zipped
    ? context.platform.chooseSavePath({ title, suggested: `${safeFileName(gameId)}.zip`, filters })
    : context.platform.chooseFolder({ title }));
  if (out === null) return null;

  const exported = gameShelf.export(context, gameId, { strict, extension: '' });
  const files = exported.files.map(({ parts, bytes }) => ({ parts: parts.map(safeFileName), bytes }));
  if (zipped) await writeSafely(out, await zip(files));
  else for (const { parts, bytes } of files) await writeSafely(path.join(out, ...parts), bytes);
  return { written: [zipped ? out : path.join(out, safeFileName(gameId))], problems: exported.problems };
}
