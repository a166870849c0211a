// The sheet that a play was scored on: its module as it was that day, and everyone's answers.
import type { Category } from '#shared/library/play.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import type { Sheet, SheetPlayer } from '#shared/score/sheet.ts';
import { digest } from '../core/files.ts';
import { IS_KEPT } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';

export interface PlayedSheet extends Pick<Sheet, 'moduleId' | 'module' | 'expansions'> {
  columns: Pick<SheetPlayer, 'playerId' | 'answers'>[];
}

const NEWEST = 'ORDER BY p.date DESC, p.time DESC, p.id DESC LIMIT 1';

export function putPlayedSheet(
  store: Store,
  playId: string,
  { moduleId, module, expansions, columns }: PlayedSheet,
): void {
  const content = JSON.stringify(module);
  const key = digest(content);
  store.run('INSERT OR IGNORE INTO played_modules (digest, content) VALUES (?, ?)', key, content);
  store.run(
    `INSERT OR REPLACE INTO play_sheets (play_id, module_id, played_module, expansions, columns)
     VALUES (?, ?, (SELECT id FROM played_modules WHERE digest = ?), ?, ?)`,
    playId,
    moduleId,
    key,
    JSON.stringify(expansions),
    JSON.stringify(columns),
  );
}

export function findPlayedSheet(store: Store, playId: string): PlayedSheet | undefined {
  const row = store.get<{ sheet: string }>(
    `SELECT json_object('moduleId', module_id, 'module', json(content), 'expansions', json(expansions),
       'columns', json(columns)) AS sheet
     FROM play_sheets JOIN played_modules m ON m.id = played_module WHERE play_id = ?`,
    playId,
  );
  return row && (JSON.parse(row.sheet) as PlayedSheet);
}

/** What the game's latest play with this module was scored on. */
export function lastPlayedModule(store: Store, gameId: string, moduleId: string): ScoreModule | undefined {
  const play = store.get<{ id: string }>(
    `SELECT CAST(p.id AS TEXT) AS id FROM play_log p JOIN play_sheets ON play_id = p.id
     WHERE game_id = ? AND module_id = ? AND ${IS_KEPT} ${NEWEST}`,
    gameId,
    moduleId,
  );
  return play && findPlayedSheet(store, play.id)?.module;
}

/** The categories of the game's latest play that has any and was scored elsewhere, as an imported one was. */
export function loggedCategories(store: Store, gameId: string): string[] {
  const seats = store.all<{ categories: string }>(
    `SELECT categories FROM play_seats WHERE play_id = (
       SELECT p.id FROM play_log p WHERE game_id = ? AND ${IS_KEPT} AND p.id NOT IN (SELECT play_id FROM play_sheets)
         AND EXISTS (SELECT 1 FROM play_seats WHERE play_id = p.id AND categories <> '[]') ${NEWEST}
     ) ORDER BY json_array_length(categories) DESC, position`,
    gameId,
  );
  return [
    ...new Set(
      seats.flatMap(({ categories }) => (JSON.parse(categories) as Category[]).map(([title]) => title)),
    ),
  ];
}

export function freePlayedModules(store: Store): void {
  store.run('DELETE FROM played_modules WHERE id NOT IN (SELECT played_module FROM play_sheets)');
}
