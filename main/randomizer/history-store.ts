import type { Setup } from '#shared/randomizer/setup/setup.ts';
import type { Store } from '../store/store.ts';

/** Of the draws that were not played, starred or noted. */
const PASSING_DRAWS_KEPT = 50;
const IS_PASSING = "played_at IS NULL AND NOT favourite AND note = ''";

export interface StoredEntry {
  id: number;
  setup: Setup;
  drawnAt: number;
  playedAt: number | null;
  favourite: boolean;
  note: string;
}

export function addEntry(store: Store, gameId: string, setup: Setup): number {
  const { lastInsertRowid } = store.run(
    'INSERT INTO game_history (game_id, setup, drawn_at) VALUES (?, ?, ?)',
    gameId,
    JSON.stringify(setup),
    Date.now(),
  );
  store.run(
    `DELETE FROM game_history WHERE id IN
     (SELECT id FROM game_history WHERE game_id = ? AND ${IS_PASSING} ORDER BY id DESC LIMIT -1 OFFSET ?)`,
    gameId,
    PASSING_DRAWS_KEPT,
  );
  return Number(lastInsertRowid);
}

/** False if the entry is gone, or is one to keep and this would change its cards. */
export function reviseEntry(store: Store, entryId: number, setup: Setup): boolean {
  const sql = `UPDATE game_history SET setup = @setup WHERE id = @entryId AND removed_at IS NULL
    AND (${IS_PASSING} OR (setup -> 'cards' = @setup -> 'cards' AND setup -> 'extras' = @setup -> 'extras'))`;
  return store.run(sql, { setup: JSON.stringify(setup), entryId }).changes > 0;
}

export function entryState(store: Store, entryId: number | null): 'played' | 'drawn' | 'gone' {
  const sql = 'SELECT played_at FROM game_history WHERE id = ? AND removed_at IS NULL';
  const row = store.get<{ played_at: number | null }>(sql, entryId);
  return !row ? 'gone' : row.played_at === null ? 'drawn' : 'played';
}

export function entriesOf(store: Store, gameId: string): StoredEntry[] {
  return store
    .all<Omit<StoredEntry, 'setup' | 'favourite'> & { setup: string; favourite: number }>(
      `SELECT id, setup, drawn_at AS drawnAt, played_at AS playedAt, favourite, note FROM game_history
       WHERE game_id = ? AND removed_at IS NULL ORDER BY coalesce(played_at, drawn_at) DESC, id DESC`,
      gameId,
    )
    .map((row) => ({ ...row, setup: JSON.parse(row.setup) as Setup, favourite: row.favourite === 1 }));
}

/** Newest first. A negative `most` means all. */
export function playedSetups(store: Store, gameId: string, most: number): Setup[] {
  return store
    .all<{ setup: string }>(
      `SELECT setup FROM game_history WHERE game_id = ? AND played_at IS NOT NULL AND removed_at IS NULL
       ORDER BY played_at DESC, id DESC LIMIT ?`,
      gameId,
      most,
    )
    .map(({ setup }) => JSON.parse(setup) as Setup);
}

export function changeEntry(
  store: Store,
  entryId: number,
  {
    favourite,
    note,
    played,
    removed,
  }: { favourite?: boolean; note?: string; played?: boolean; removed?: boolean },
): void {
  const set = (column: string, value: string | number | null): void => {
    store.run(`UPDATE game_history SET ${column} = ? WHERE id = ?`, value, entryId);
  };
  if (favourite !== undefined) set('favourite', Number(favourite));
  if (note !== undefined) set('note', note);
  if (played !== undefined) set('played_at', played ? Date.now() : null);
  if (removed !== undefined) set('removed_at', removed ? Date.now() : null);
}
