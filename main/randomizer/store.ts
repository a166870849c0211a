import type { GameFile } from '#shared/randomizer/game-file.ts';
import { PACK_KIND } from '#shared/randomizer/kinds.ts';
import { notInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';

export interface StoredGameFile {
  content: GameFile;
  original: Uint8Array;
  cameWith: 'starter' | 'game' | 'alone';
  /** Changed in the editor since the last export. */
  isEdited: boolean;
}

const IS_PRESENT = notInBin(PACK_KIND, 'id');

export function gameIds(store: Store): string[] {
  return store.all<{ id: string }>(`SELECT id FROM randomizer_games WHERE ${IS_PRESENT}`).map(({ id }) => id);
}

export interface GameRow {
  stamp: number;
  locale: string | null;
  pictureFolder: string | null;
}

/** Undefined if there is no such game, or it is in the Bin. */
export function rowOfGame(store: Store, gameId: string): GameRow | undefined {
  const sql = `SELECT stamp, locale, picture_folder AS pictureFolder FROM randomizer_games WHERE id = ? AND ${IS_PRESENT}`;
  return store.get(sql, gameId);
}

export function setGameColumn(
  store: Store,
  gameId: string,
  column: 'locale' | 'picture_folder',
  value: string | null,
): void {
  store.run(`UPDATE randomizer_games SET ${column} = ? WHERE id = ?`, value, gameId);
}

export function titlesOfGames(store: Store): { id: string; locale: string; title: string }[] {
  return store.all(
    `SELECT id, f.locale, title FROM randomizer_games JOIN game_files f ON game_id = id WHERE ${IS_PRESENT} AND expansion_id = ''`,
  );
}

/** In English if it has that, and also of a game in the Bin. */
export function titleOfGame(store: Store, gameId: string): string | undefined {
  const sql = `SELECT title FROM game_files WHERE game_id = ? AND expansion_id = '' ORDER BY locale NOT LIKE 'en%', locale`;
  return store.get<{ title: string }>(sql, gameId)?.title;
}

export function addGame(store: Store, gameId: string): void {
  store.run('INSERT OR IGNORE INTO randomizer_games (id) VALUES (?)', gameId);
}

export function filesOfGame(store: Store, gameId: string): StoredGameFile[] {
  return store
    .all<Omit<StoredGameFile, 'content' | 'isEdited'> & { content: string; isEdited: number }>(
      'SELECT content, original, came_with AS cameWith, is_edited AS isEdited FROM game_files WHERE game_id = ? ORDER BY locale, expansion_id',
      gameId,
    )
    .map((row) => ({ ...row, content: JSON.parse(row.content) as GameFile, isEdited: row.isEdited === 1 }));
}

export function markExported(store: Store, gameId: string): void {
  store.run('UPDATE game_files SET is_edited = 0 WHERE game_id = ?', gameId);
}

/** The files that a game needs in one language: of each expansion, and of the game's own, the best ranked. */
export function bestFilesOfGame(store: Store, gameId: string, rankedLocales: readonly string[]): GameFile[] {
  return store
    .all<{ content: string }>(
      `SELECT content, min(ranked.key) FROM game_files JOIN json_each(?) AS ranked ON ranked.value = locale
       WHERE game_id = ? GROUP BY expansion_id`,
      JSON.stringify(rankedLocales),
      gameId,
    )
    .map(({ content }) => JSON.parse(content) as GameFile);
}

export function localesOfGame(store: Store, gameId: string): string[] {
  return store
    .all<{ locale: string }>(
      'SELECT DISTINCT locale FROM game_files WHERE game_id = ? ORDER BY locale',
      gameId,
    )
    .map(({ locale }) => locale);
}

export function putGameFile(
  store: Store,
  gameId: string,
  { content, original, cameWith, isEdited }: StoredGameFile,
): void {
  store.run(
    `INSERT OR REPLACE INTO game_files (game_id, locale, expansion_id, title, came_with, is_edited, content, original)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ...keyOf(gameId, content),
    content.title,
    cameWith,
    Number(isEdited),
    JSON.stringify(content),
    original,
  );
  restamp(store, gameId);
}

export function deleteGameFile(store: Store, gameId: string, content: GameFile): void {
  store.run(
    'DELETE FROM game_files WHERE game_id = ? AND locale = ? AND expansion_id = ?',
    ...keyOf(gameId, content),
  );
  store.run('INSERT OR IGNORE INTO dropped_game_files VALUES (?, ?, ?)', ...keyOf(gameId, content));
  restamp(store, gameId);
}

/** Where the files lay that the game had and has no longer. */
export function droppedPlaces(store: Store, gameId: string): string[][] {
  return store
    .all<{ locale: string; id: string }>(
      `SELECT locale, expansion_id AS id FROM dropped_game_files WHERE game_id = :gameId
       EXCEPT SELECT locale, expansion_id FROM game_files WHERE game_id = :gameId`,
      { gameId },
    )
    .map(({ locale, id }) => [gameId, locale, `${id || '__game'}.xml`]);
}

export function getTable(store: Store, gameId: string): unknown {
  const row = store.get<{ content: string }>('SELECT content FROM game_tables WHERE game_id = ?', gameId);
  return row && JSON.parse(row.content);
}

export function putTable(store: Store, gameId: string, table: object): void {
  const sql = 'INSERT OR REPLACE INTO game_tables (game_id, content, used_at) VALUES (?, ?, ?)';
  store.run(sql, gameId, JSON.stringify(table), Date.now());
}

export function lastUsedGameId(store: Store): string | undefined {
  return store.get<{ id: string }>(
    `SELECT id FROM randomizer_games LEFT JOIN game_tables ON game_id = id WHERE ${IS_PRESENT}
     ORDER BY used_at DESC, id = 'dominion' DESC, id LIMIT 1`,
  )?.id;
}

/** Random rather than counted, so that a stamp from a write that was rolled back never comes again. */
function restamp(store: Store, gameId: string): void {
  store.run('UPDATE randomizer_games SET stamp = random() >> 12 WHERE id = ?', gameId);
}

function keyOf(gameId: string, file: GameFile): [string, string, string] {
  return [gameId, file.locale, file.kind === 'game' ? '' : file.id];
}
