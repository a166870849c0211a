import { counted } from '#shared/core/words.ts';
import { GAME_KIND } from '#shared/library/game.ts';
import type { Removable } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import { freeUnusedPictures } from '../library/games/pictures.ts';
import { requireGame } from '../library/games/store.ts';
import { IS_KEPT } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';

export const removableGames: Removable = {
  kind: GAME_KIND,
  noun: 'game',
  topics: ['games'],
  titleOf: (store, id) =>
    store.get<{ title: string }>('SELECT title FROM games WHERE id = ? AND merged_into IS NULL', id)?.title,

  beforeRemoving(store, id) {
    const plays = keptPlays(store, id);
    if (plays === 0) return;
    refuse(
      'has-plays',
      `${requireGame(store, id).title} has ${counted(plays, 'play')}, which would be left without a game. ` +
        'Mark it as once owned, merge it into another game, or remove its plays in the History first.',
    );
  },

  /** A game that a play, a deck or another item still belongs to keeps its name, and leaves the user's shelf. */
  erase(store, id) {
    const needs =
      'SELECT 1 FROM play_log WHERE game_id = :id UNION ALL SELECT 1 FROM game_items WHERE game_id = :id';
    if (store.get(needs, { id })) {
      store.run("UPDATE games SET status = NULL, notes = '', tags = '[]', cover = NULL WHERE id = ?", id);
      return;
    }
    store.run('DELETE FROM games WHERE id = :id OR merged_into = :id', { id });
  },

  freeUnused: freeUnusedPictures,
};

function keptPlays(store: Store, id: string): number {
  const sql = `SELECT count(*) AS plays FROM play_log p WHERE game_id = ? AND ${IS_KEPT}`;
  return store.get<{ plays: number }>(sql, id)?.plays ?? 0;
}
