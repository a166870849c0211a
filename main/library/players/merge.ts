import { counted } from '#shared/core/words.ts';
import { PLAY_KIND } from '#shared/library/play.ts';
import { refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { notInBin } from '../bin.ts';
import { moveReferences } from '../games/references.ts';
import { NEW_STAMP } from '../plays/stamp.ts';
import { requirePlayer } from './store.ts';

const PLAYS_OF = 'SELECT play_id FROM play_seats WHERE player_id';

/** Gives one player's plays to another. */
export function mergePlayers(store: Store, fromId: string, intoId: string): void {
  const [from, into] = [requirePlayer(store, fromId), requirePlayer(store, intoId)];
  if (from.id === into.id) refuse('same-player', 'A player cannot be merged with themselves.');
  const ids = { from: from.id, into: into.id };
  const together = `player_id = :from AND play_id IN (${PLAYS_OF} = :into)`;
  const meetings = store.all(
    `SELECT 1 FROM play_seats s WHERE ${together} AND ${notInBin(PLAY_KIND, 'CAST(s.play_id AS TEXT)')}`,
    ids,
  ).length;
  if (meetings > 0) {
    const message = `${from.name} and ${into.name} met in ${counted(meetings, 'play')}, so they cannot be one person.`;
    refuse('played-together', message);
  }
  store.run(`UPDATE play_log SET stamp = ${NEW_STAMP} WHERE id IN (${PLAYS_OF} = ?)`, from.id);
  // A play in the Bin may come back, and nobody can have two seats in it.
  store.run(`UPDATE play_seats SET player_id = NULL, guest_name = :name WHERE ${together}`, {
    ...ids,
    name: from.name,
  });
  moveReferences(store, 'players', from.id, into.id);
  store.run('UPDATE players SET merged_into = ? WHERE id = ?', into.id, from.id);
}
