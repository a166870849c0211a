import type { GameInfo } from '#shared/randomizer/game-file.ts';
import { PACK_KIND } from '#shared/randomizer/kinds.ts';
import { linkItem } from '../library/games/items.ts';
import { requireGame, updateGame } from '../library/games/store.ts';
import type { Store } from '../store/store.ts';

/** Gives a pack its game in the library, and that game the facts that it lacks. Returns the game's id. */
export function linkPack(
  store: Store,
  { id, title, playbook }: Pick<GameInfo, 'id' | 'title' | 'playbook'>,
): string {
  const { bggId = null, players, cooperative = false } = playbook ?? {};
  store.touch(['games']);
  const game = requireGame(store, linkItem(store, PACK_KIND, id, { id, title, bggId }));
  if (game.bggId === null && bggId !== null) updateGame(store, game.id, { bggId });
  if (players && game.minPlayers === null && game.maxPlayers === null) {
    updateGame(store, game.id, {
      minPlayers: players.min,
      maxPlayers: players.max,
      isCooperative: game.isCooperative || cooperative,
    });
  }
  return game.id;
}
