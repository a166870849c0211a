import type { Game } from '#shared/library/game.ts';
import { refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { NEW_STAMP } from '../plays/stamp.ts';
import { moveReferences } from './references.ts';
import { requireGame, updateGame } from './store.ts';

/** Gives one game's items and plays to another, which also takes the facts that it lacks. */
export function mergeGames(store: Store, fromId: string, intoId: string): Game {
  const [from, into] = [requireGame(store, fromId), requireGame(store, intoId)];
  if (from.id === into.id) refuse('same-game', 'A game cannot be merged with itself.');
  store.run(`UPDATE play_log SET stamp = ${NEW_STAMP} WHERE game_id = ?`, from.id);
  moveReferences(store, 'games', from.id, into.id);
  store.run('UPDATE games SET merged_into = ? WHERE id = ?', into.id, from.id);

  const known = Object.entries(into).filter(([, value]) => value !== null);
  const titles = new Set(into.expansions.map(({ title }) => title));
  return updateGame(store, into.id, {
    ...from,
    ...Object.fromEntries(known),
    status: from.status === 'owned' ? 'owned' : (into.status ?? from.status),
    bestPlayers: into.bestPlayers.length > 0 ? into.bestPlayers : from.bestPlayers,
    expansions: [...into.expansions, ...from.expansions.filter(({ title }) => !titles.has(title))],
    tags: [...new Set([...into.tags, ...from.tags])],
    notes: [...new Set([into.notes, from.notes])].filter(Boolean).join('\n\n'),
  });
}
