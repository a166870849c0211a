// Which game each item of the library belongs to.
import { bundledFacts } from '#shared/library/bundled-games.ts';
import type { Store } from '../../store/store.ts';
import { findOrAddGame, type NewGame, requireGame, updateGame } from './store.ts';

/**
 * Gives an item its game, found by BGG id or title or else made. An item that has one keeps it. A bundled game that
 * has no facts yet gets them. Returns the game's id.
 */
export function linkItem(store: Store, kind: string, itemId: string, game: NewGame): string {
  const id = gameOfItem(store, kind, itemId) ?? moveItem(store, kind, itemId, findOrAddGame(store, game).id);
  const own = requireGame(store, id);
  const facts = bundledFacts({ title: own.title, bggId: own.bggId ?? game.bggId ?? null });
  if (
    facts &&
    [own.year, own.minPlayers, own.maxPlayers, own.minutes, own.weight].every((fact) => fact === null)
  ) {
    updateGame(store, id, facts);
    store.touch(['games']);
  }
  return id;
}

/** Links an item to this game, whichever it had. Returns the game's id. */
export function moveItem(store: Store, kind: string, itemId: string, gameId: string): string {
  const { id } = requireGame(store, gameId);
  store.run(
    `INSERT INTO game_items (kind, item_id, game_id) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET game_id = excluded.game_id`,
    kind,
    itemId,
    id,
  );
  return id;
}

/** For when the item is erased. */
export function unlinkItem(store: Store, kind: string, itemId: string): void {
  store.run('DELETE FROM game_items WHERE kind = ? AND item_id = ?', kind, itemId);
}

export function gameOfItem(store: Store, kind: string, itemId: string): string | undefined {
  const sql = 'SELECT game_id AS id FROM game_items WHERE kind = ? AND item_id = ?';
  return store.get<{ id: string }>(sql, kind, itemId)?.id;
}

/** The ids of a game's items of one kind, without those in the Bin. */
export function itemsOfGame(store: Store, gameId: string, kind: string): string[] {
  return store
    .all<{ id: string }>(
      `SELECT item_id AS id FROM game_items g WHERE game_id = ? AND kind = ?
       AND NOT EXISTS (SELECT 1 FROM bin WHERE kind = g.kind AND item_id = g.item_id AND files IS NULL)
       ORDER BY item_id`,
      gameId,
      kind,
    )
    .map(({ id }) => id);
}
