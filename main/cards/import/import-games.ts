import path from 'node:path';
import type { GameData } from '#shared/cards/game-data.ts';
import { cockatriceReader } from '#shared/cards/import/cockatrice.ts';
import { GameBuilder } from '#shared/cards/import/game-builder.ts';
import { JsonLists } from '#shared/cards/import/json/lists.ts';
import { readLackeyCards } from '#shared/cards/import/lackey/cards.ts';
import { readPlugin } from '#shared/cards/import/lackey/plugin.ts';
import { nameGame } from '#shared/cards/import/names.ts';
import { readOctgn } from '#shared/cards/import/octgn.ts';
import { readOwnFile } from '#shared/cards/import/own-file.ts';
import { FileLogs } from '#shared/cards/import/reading.ts';
import { kindOfGameFile } from '#shared/cards/import/recognise.ts';
import { readCardTable } from '#shared/cards/import/table.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { decodeText } from '#shared/core/text.ts';
import type { ImportContext, ImportStep, IncomingFile } from '../../core/feature.ts';
import { checkSize } from '../../core/files.ts';
import type { Progress } from '../../core/job.ts';
import { type Found, problemsOf } from '../../core/refusal.ts';
import { bundleKey, type GameFolder, gameFolders } from './bundles.ts';
import { pump, READ_WHOLE } from './pump.ts';
import { saveGame } from './save.ts';

/** The files of one game, or JSON lists, which may be of several. */
interface Bundle {
  files: IncomingFile[];
  read(files: IncomingFile[], logs: FileLogs): GameData[] | Promise<GameData[]>;
}

const NO_CARDS =
  'There are no cards in this. If it only names a game or its sets, drop it together with their cards.';

/** A step for each game, and one for the problems of each bundle. */
export async function* importCardGames(
  context: ImportContext,
  all: IncomingFile[],
  progress: Progress,
): AsyncIterable<ImportStep> {
  const folders = gameFolders(all);
  const inFolders = new Set(folders.flatMap(({ files }) => files));
  const lone = Map.groupBy(
    all.filter((file) => !inFolders.has(file)),
    bundleKey,
  );
  const bundles = [
    ...folders.map((folder): Bundle => ({
      files: folder.files,
      read: (files, logs) => readFolder({ ...folder, files }, context.locale, logs),
    })),
    ...[...lone.values()].map((own): Bundle => ({
      files: own,
      read: (files, logs) => readLone(files, logs, progress),
    })),
  ];
  for (const bundle of bundles) {
    const { value: games, problems } = await readBundle(bundle);
    if (progress.isCancelled()) return;
    for (const game of games)
      yield { item: await saveGame(context, game, bundle.files), problems: [], files: 0 };
    yield { problems, files: bundle.files.length };
  }
}

/** A broken file adds nothing, not even its first cards. So the others are read once more without it. */
async function readBundle(bundle: Bundle): Promise<Found<GameData[]>> {
  const logs = new FileLogs();
  let games: GameData[];
  try {
    games = (await bundle.read(bundle.files, logs)).filter(({ ids }) => ids.length > 0);
  } catch (failure) {
    return { value: [], problems: problemsOf(failure) };
  }
  const errors = logs.problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) {
    if (games.length === 0) logs.of(bundle.files[0]?.file ?? '').error('no-cards', NO_CARDS);
    return { value: games, problems: logs.problems };
  }
  const broken = new Set(errors.map(({ file }) => file));
  const files = bundle.files.filter(({ file }) => !broken.has(file));
  if (games.length === 0 || files.length === 0 || files.length === bundle.files.length)
    return { value: [], problems: logs.problems };
  const rest = await readBundle({ ...bundle, files });
  return { value: rest.value, problems: [...errors, ...rest.problems] };
}

function readFolder({ kind, main, files }: GameFolder, locale: string, logs: FileLogs): GameData[] {
  const texts = files.filter(({ file }) => ['txt', 'xml', 'dek', 'o8d'].includes(fileExtension(file)));
  checkWhole(texts);
  const game =
    kind === 'lackey'
      ? readPlugin(main, texts, locale.slice(0, 2).toLowerCase(), logs)
      : readOctgn(texts, logs);
  return game ? [game] : [];
}

async function readLone(files: IncomingFile[], logs: FileLogs, progress: Progress): Promise<GameData[]> {
  const [first] = files;
  if (!first) return [];
  const kind = kindOfGameFile(first.bytes);
  if (kind === 'json') {
    const lists = new JsonLists();
    for (const file of files)
      await pump(file, lists.reader(logs.of(file.file), namingOf(file, files)), logs, progress);
    return progress.isCancelled() ? [] : lists.finish();
  }
  if (kind === 'cockatrice') {
    const reader = cockatriceReader(logs.of(first.file));
    return (await pump(first, reader, logs, progress)) ? [reader.game()] : [];
  }
  if (kind === 'own') {
    const pieces: string[] = [];
    checkSize(first.fullSize ?? 0, first.file, {
      name: 'exported card games',
      mostBytes: 8 * READ_WHOLE.mostBytes,
    });
    await pump(first, { write: (piece) => pieces.push(piece), end: () => undefined }, logs, progress);
    return logs.attempt(first.file, () => [readOwnFile(pieces.join(''))]) ?? [];
  }
  checkWhole(files);
  if (kind === 'octgn-set' || kind === 'octgn-game') return [readOctgn(files, logs)];
  const builder = new GameBuilder();
  const read = kind === 'lackey' ? readLackeyCards : readCardTable;
  for (const { file, bytes } of files) {
    logs.attempt(file, () => {
      read(decodeText(bytes), builder, logs.of(file));
    });
  }
  return [builder.finish(namingOf(first, files))];
}

/** Several lists in one folder are the sets of a game, which has the folder's name. */
function namingOf({ file }: IncomingFile, files: readonly IncomingFile[]): { id: string; title: string } {
  const folder = path.dirname(file);
  const hasSiblings = files.some((other) => other.file !== file && path.dirname(other.file) === folder);
  return nameGame(path.resolve(hasSiblings ? path.join(folder, 'cards') : file));
}

function checkWhole(files: readonly IncomingFile[]): void {
  for (const { file, bytes, fullSize } of files) checkSize(fullSize ?? bytes.length, file, READ_WHOLE);
}
