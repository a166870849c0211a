import { PLAY_KIND } from '#shared/library/play.ts';
import { SETUP_KIND } from '#shared/randomizer/kinds.ts';
import type { Setup } from '#shared/randomizer/setup/setup.ts';
import { notInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';

/** Of the draws that were not played, starred or noted. */
const PASSING_DRAWS_KEPT = 50;
const IS_PRESENT = notInBin(SETUP_KIND, 'CAST(h.id AS TEXT)');
const IS_PASSING = "play_id IS NULL AND NOT favourite AND note = ''";

export interface StoredEntry {
  id: number;
  gameId: string;
  setup: Setup;
  drawnAt: number;
  /** Its play in the log, unless that is in the Bin. */
  playId: string | null;
  playedAt: number | null;
  favourite: boolean;
  note: string;
}

export function addEntry(store: Store, gameId: string, setup: Setup): number {
  const sql = 'INSERT INTO game_history (game_id, setup, drawn_at) VALUES (?, ?, ?)';
  const { lastInsertRowid } = store.run(sql, gameId, JSON.stringify(setup), Date.now());
  store.run(
    `DELETE FROM game_history WHERE id IN (SELECT id FROM game_history h
       WHERE game_id = ? AND ${IS_PASSING} AND ${IS_PRESENT} ORDER BY id DESC LIMIT -1 OFFSET ?)`,
    gameId,
    PASSING_DRAWS_KEPT,
  );
  return Number(lastInsertRowid);
}

/** False if the entry is gone, or is one to keep and this would change its cards. */
export function reviseEntry(store: Store, entryId: number, setup: Setup): boolean {
  const sql = `UPDATE game_history AS h SET setup = @setup WHERE id = @entryId AND ${IS_PRESENT}
    AND (${IS_PASSING} OR (setup -> 'cards' = @setup -> 'cards' AND setup -> 'extras' = @setup -> 'extras'))`;
  return store.run(sql, { setup: JSON.stringify(setup), entryId }).changes > 0;
}

/** Newest first. A negative `most` means all. */
function entriesWhere(
  store: Store,
  condition: string,
  value: string | number | null,
  most = -1,
): StoredEntry[] {
  return store
    .all<Omit<StoredEntry, 'setup' | 'favourite'> & { setup: string; favourite: number }>(
      `SELECT h.id, h.game_id AS gameId, h.setup, drawn_at AS drawnAt, CAST(p.id AS TEXT) AS playId, favourite, note,
         1000 * unixepoch(p.date || ' ' || coalesce(p.time, '12:00'), 'utc') AS playedAt
       FROM game_history h LEFT JOIN play_log p ON p.id = play_id AND ${notInBin(PLAY_KIND, 'CAST(p.id AS TEXT)')}
       WHERE ${condition} AND ${IS_PRESENT}
       ORDER BY coalesce(playedAt, drawn_at) / 60000 DESC, h.id DESC LIMIT ?`,
      value,
      most,
    )
    .map((row) => ({ ...row, setup: JSON.parse(row.setup) as Setup, favourite: row.favourite === 1 }));
}

export function findEntry(store: Store, entryId: number | null): StoredEntry | undefined {
  return entriesWhere(store, 'h.id = ?', entryId)[0];
}

export function entryOfPlay(store: Store, playId: string): StoredEntry | undefined {
  return entriesWhere(store, 'h.play_id = ?', playId)[0];
}

export function entriesOf(store: Store, gameId: string): StoredEntry[] {
  return entriesWhere(store, 'h.game_id = ?', gameId);
}

/** Newest first. A negative `most` means all. */
export function playedEntries(store: Store, gameId: string, most: number): StoredEntry[] {
  return entriesWhere(store, 'h.game_id = ? AND p.id IS NOT NULL', gameId, most);
}

export function setEntryColumn(
  store: Store,
  entryId: number,
  column: 'favourite' | 'note' | 'play_id',
  value: string | number,
): void {
  store.run(`UPDATE game_history SET ${column} = ? WHERE id = ?`, value, entryId);
}
