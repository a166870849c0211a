// Who might be at the table tonight.
import type { Player } from '#shared/library/player.ts';
import { lastTable } from '../library/plays/results.ts';
import { IS_KEPT } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';

export function listPeople(store: Store): { players: Player[]; lastTable: string[] } {
  return {
    players: store.all(
      `SELECT CAST(w.id AS TEXT) AS id, w.name, w.colour
       FROM play_log p JOIN play_seats s ON s.play_id = p.id JOIN players w ON w.id = s.player_id
       WHERE ${IS_KEPT} GROUP BY w.id ORDER BY max(date) DESC, count(*) DESC, w.name`,
    ),
    lastTable: lastTable(store).flatMap(({ playerId }) => playerId ?? []),
  };
}

export function playedBy(store: Store, playerIds: string[]): Record<string, string[]> {
  const rows = store.all<{ gameId: string; ids: string }>(
    `SELECT game_id AS gameId, group_concat(DISTINCT player_id) AS ids
     FROM play_seats s JOIN play_log p ON p.id = s.play_id
     WHERE player_id IN (SELECT CAST(value AS INTEGER) FROM json_each(?)) AND ${IS_KEPT} GROUP BY game_id`,
    JSON.stringify(playerIds),
  );
  return Object.fromEntries(rows.map(({ gameId, ids }) => [gameId, ids.split(',')]));
}
