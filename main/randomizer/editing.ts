// The editor's changes arrive as XML and pass the same reader as any import, so it cannot store a broken game.
import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { parseLocale } from '#shared/core/locale.ts';
import { safeFileName } from '#shared/core/paths.ts';
import { encodeText } from '#shared/core/text.ts';
import { newGame } from '#shared/randomizer/edit/game.ts';
import { type GameFile, gameIdOf, placeKey } from '#shared/randomizer/game-file.ts';
import { PACK_KIND, packScope } from '#shared/randomizer/kinds.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import type { CallContext } from '../core/calls.ts';
import type { Context } from '../core/context.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { saveAs } from '../core/save-as.ts';
import { zip } from '../core/zip.ts';
import { exportItem, withSafeNames } from '../library/export.ts';
import { markEdited } from '../library/items.ts';
import { undoable } from '../library/journal.ts';
import type { Store } from '../store/store.ts';
import { packKind } from './item-kind.ts';
import { linkPack } from './library-game.ts';
import {
  addGame,
  deleteGameFile,
  filesOfGame,
  putGameFile,
  rowOfGame,
  type StoredGameFile,
  titleOfGame,
} from './store.ts';
import { requireGame } from './table.ts';

export interface Edit {
  /** XML. */
  put: string[];
  /** The places of files, such as `orchard/en/trees.xml`. */
  drop: string[];
  label: string;
  run?: string;
}

export function createGame({ store }: Context, name: string, language: string): Promise<string> {
  const title = name.trim() || refuse('no-title', 'Give the game a title.');
  const locale =
    parseLocale(language) ?? refuse('bad-locale', `“${language}” is no language code, such as de or ja.`);
  return store.write(['randomizer-games'], () => {
    const id = freeSlug(title, (taken) => titleOfGame(store, taken) !== undefined);
    addGame(store, id);
    for (const file of newGame(id, title, locale)) putEdited(store, file);
    linkPack(store, { id, title });
    markEdited(store, PACK_KIND, id);
    return id;
  });
}

export function saveFiles(
  { store }: Context,
  gameId: string,
  { put, drop, label, run }: Edit,
): Promise<void> {
  const files = put.map(
    (xml) => orRefuse(readGameFile({ file: 'The edited file', bytes: encodeText(xml) })).value,
  );
  return undoable(store, { scope: packScope(gameId), label, run, topics: ['randomizer-games'] }, () => {
    if (!rowOfGame(store, gameId) || files.some((file) => gameIdOf(file) !== gameId)) {
      refuse('not-found', `These files are not of a game “${gameId}” in the library.`);
    }
    const stored = new Map(filesOfGame(store, gameId).map((file) => [placeKey(file.content), file]));
    for (const file of drop.flatMap((place) => stored.get(place) ?? []))
      deleteGameFile(store, gameId, file.content);
    for (const file of files) putEdited(store, file, stored.get(placeKey(file)));
    if (titleOfGame(store, gameId) === undefined) refuse('no-game', 'A game needs at least one language.');
    markEdited(store, PACK_KIND, gameId);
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
  if (zipped) {
    return saveAs(context, title, gameId, 'zip', async () => {
      const { files } = packKind.export(context, gameId, { strict, extension: '' });
      return { bytes: await zip(withSafeNames(files)) };
    });
  }
  const folder = await context.platform.chooseFolder({ title });
  if (folder === null) return null;
  const { problems } = await exportItem(context, packKind, gameId, folder, { strict });
  return { written: [path.join(folder, safeFileName(gameId))], problems };
}
