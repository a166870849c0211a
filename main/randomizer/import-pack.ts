// The files of one game on their way into the library.
import { error, type Problem, warning } from '#shared/core/problem.ts';
import { filesIn } from '#shared/randomizer/edit/game.ts';
import { type GameFile, gameIdOf, placeKey } from '#shared/randomizer/game-file.ts';
import type { ReadGameFile } from '#shared/randomizer/game-folder.ts';
import { withSetupOf } from '#shared/randomizer/keep-setup.ts';
import { packScope } from '#shared/randomizer/kinds.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import type { ImportContext, ImportStep, Origin } from '../core/feature.ts';
import { sameBytes } from '../core/files.ts';
import { importItem, type ImportOutcome } from '../library/items.ts';
import { forgetSteps } from '../library/journal.ts';
import type { Store } from '../store/store.ts';
import { gameItem, loadGame } from './games.ts';
import { packKind } from './item-kind.ts';
import { linkPack } from './library-game.ts';
import {
  addGame,
  deleteGameFile,
  filesOfGame,
  putGameFile,
  rowOfGame,
  type StoredGameFile,
} from './store.ts';

export interface Delivery {
  gameId: string;
  files: ReadGameFile[];
  origin: Origin;
  /** The languages that came as a whole folder with no broken file, and so say what the game now consists of. */
  wholeLocales: Set<string>;
}

/** What an import does to a game's files. */
interface Difference {
  put: StoredGameFile[];
  dropped: StoredGameFile[];
  /** Whether any file that is there is replaced or taken out. */
  overwrites: boolean;
  problems: Problem[];
}

export function importPack(context: ImportContext, delivery: Delivery): ImportStep {
  const { store, replacing } = context;
  const { gameId, files, origin } = delivery;
  const isPresent = rowOfGame(store, gameId) !== undefined;
  const hasInfo = files.some(({ content }) => content.kind === 'game');
  if (!isPresent && !hasInfo) {
    const message = `This expansion is for the game “${gameId}”, which is not in the library. Import it together with its __game.xml.`;
    return { problems: files.map(({ file }) => error('no-game', message, file)), files: files.length };
  }

  // A game that the user removed and now brings again starts afresh.
  const startsAfresh = replacing !== undefined || (!isPresent && origin === 'user');
  const differenceFor = (id: string): Difference =>
    compare(
      filesOfGame(store, id),
      filesFor(store, delivery, id, startsAfresh),
      delivery,
      startsAfresh || id !== gameId,
    );
  let problems: Problem[] = [];
  const put = (id: string): void => {
    const difference = differenceFor(id);
    if (!startsAfresh) problems = difference.problems;
    apply(store, id, difference);
  };

  const own = replacing ? undefined : differenceFor(gameId);
  let result: ImportOutcome;
  if (own && isPresent && origin === 'user' && !own.overwrites) {
    // More expansions or languages take nothing away, and so meet no edit.
    apply(store, gameId, own);
    result = { id: gameId, outcome: own.put.length > 0 ? 'updated' : 'unchanged' };
  } else {
    const isSame = (id: string): boolean => isEmpty(differenceFor(id));
    result = importItem(context, packKind, origin, { id: gameId, isSame, put });
    if (own && origin === 'starter' && result.outcome === 'unchanged') renewUntouched(store, gameId, own);
  }
  const game = loadGame(context, result.id);
  return { ...(game && { item: { ...gameItem(game), ...result } }), problems, files: files.length };
}

/** The incoming files as they would be stored under an id, which may be that of a copy beside the user's own. */
function filesFor(
  store: Store,
  { gameId, files, origin }: Delivery,
  id: string,
  startsAfresh: boolean,
): StoredGameFile[] {
  const stored = startsAfresh ? [] : filesOfGame(store, gameId);
  const contents = withSetupOf(
    origin === 'starter' ? [] : stored.map(({ content }) => content),
    files.map(({ content }) => content),
  );
  const withInfo = new Set(contents.filter(({ kind }) => kind === 'game').map(({ locale }) => locale));
  const places = new Set(contents.map(placeKey));
  const incoming = files.map(({ content: read, bytes }, at): StoredGameFile => {
    const content = contents[at] ?? read;
    const cameWith = origin === 'starter' ? 'starter' : withInfo.has(content.locale) ? 'game' : 'alone';
    return {
      content,
      original: content === read ? bytes : writeGameFile(content),
      cameWith,
      isEdited: false,
    };
  });
  // A copy needs the rest of the game too, unless a whole one came.
  const isWhole = withInfo.size > 0 && contents.some(({ kind }) => kind === 'expansion');
  const rest = id === gameId || isWhole ? [] : stored.filter(({ content }) => !places.has(placeKey(content)));
  return [...incoming, ...rest].map((file) => {
    if (gameIdOf(file.content) === id) return file;
    const content: GameFile =
      file.content.kind === 'game' ? { ...file.content, id } : { ...file.content, gameId: id };
    return { ...file, content, original: writeGameFile(content) };
  });
}

function compare(
  stored: StoredGameFile[],
  incoming: StoredGameFile[],
  delivery: Delivery,
  isWhole: boolean,
): Difference {
  const { files, origin, wholeLocales } = delivery;
  const left = new Map(stored.map((file) => [placeKey(file.content), file]));
  const difference: Difference = { put: [], dropped: [], overwrites: false, problems: [] };
  for (const [at, file] of incoming.entries()) {
    const old = left.get(placeKey(file.content));
    left.delete(placeKey(file.content));
    const isUsers = origin === 'starter' && !isWhole && old?.cameWith !== 'starter';
    if (old && (isUsers || sameBytes(old.original, file.original))) continue;
    const revision = file.content.revision ?? Infinity;
    const oldRevision = old?.content.revision ?? 0;
    if (revision < oldRevision) {
      const message = `Revision ${revision} has replaced the later revision ${oldRevision}.`;
      difference.problems.push(warning('lower-revision', message, files[at]?.file));
    }
    difference.put.push(file);
    difference.overwrites ||= old !== undefined;
  }

  for (const file of left.values()) {
    const { content, cameWith } = file;
    if (
      !isWhole &&
      !(wholeLocales.has(content.locale) && cameWith === (origin === 'starter' ? 'starter' : 'game'))
    )
      continue;
    const message = `${placeKey(content)} is no longer in the game’s folder, so “${content.title}” was taken out.`;
    difference.problems.push(warning('expansion-dropped', message));
    difference.dropped.push(file);
    difference.overwrites = true;
  }
  return difference;
}

function isEmpty({ put, dropped }: Difference): boolean {
  return put.length + dropped.length === 0;
}

function apply(store: Store, id: string, { put, dropped }: Pick<Difference, 'put' | 'dropped'>): void {
  addGame(store, id);
  for (const { content } of dropped) deleteGameFile(store, id, content);
  for (const file of put) putGameFile(store, id, file);
  const infos = put.flatMap(({ content }) => (content.kind === 'game' ? content : []));
  const { info } = filesIn(infos, 'en');
  if (info) linkPack(store, info);
}

/** In a bundled game that the user has changed, a new release still renews the files that they left alone. */
function renewUntouched(store: Store, id: string, { put }: Difference): void {
  const stored = new Map(filesOfGame(store, id).map((file) => [placeKey(file.content), file.cameWith]));
  const renewed = put.filter(({ content }) => stored.get(placeKey(content)) === 'starter');
  if (renewed.length === 0) return;
  apply(store, id, { put: renewed, dropped: [] });
  forgetSteps(store, packScope(id));
}
