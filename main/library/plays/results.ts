// A play that begins as a set-up, and gets its result later.
import type { PlaySetup, Seat } from '#shared/library/play.ts';
import type { Store } from '../../store/store.ts';
import { addPlay, findPlay, IS_KEPT, type NewPlay, playsWhere, updatePlay } from './store.ts';

/** Logs a set-up as played now, with no result. Returns the play's id. */
export function markPlayed(store: Store, play: NewPlay & { setup: PlaySetup }): string {
  return addPlay(store, { ...play, outcome: 'unrecorded' });
}

/**
 * Gives a play its result, or logs a new one if there is no such play, or no longer. What `result` leaves out stays
 * as it was, in each seat too. Returns the play's id.
 */
export function completePlay(store: Store, playId: string | null, result: NewPlay): string {
  const play = playId === null ? undefined : findPlay(store, playId);
  if (!play) return addPlay(store, { outcome: 'competitive', ...result });
  const seats = result.seats?.map((seat, position) => ({
    ...formerSeat(play.seats, seat, position),
    ...seat,
  }));
  const outcome = play.outcome === 'unrecorded' ? 'competitive' : play.outcome;
  updatePlay(store, play.id, { outcome, ...result, seats });
  return play.id;
}

/** The seats of the latest play that had a named player. */
export function lastTable(store: Store): Seat[] {
  const latest = `SELECT id FROM play_log p
    WHERE ${IS_KEPT} AND EXISTS (SELECT 1 FROM play_seats WHERE play_id = p.id AND player_id IS NOT NULL)
    ORDER BY date DESC, time DESC, id DESC LIMIT 1`;
  return playsWhere(store, `p.id = (${latest})`)[0]?.seats ?? [];
}

/** That player's own seat, or else the one in that position if no player had it. */
function formerSeat(seats: readonly Seat[], { playerId }: Partial<Seat>, position: number): Seat | undefined {
  const own = playerId ? seats.find((seat) => seat.playerId === playerId) : undefined;
  return own ?? (seats[position]?.playerId === null ? seats[position] : undefined);
}
