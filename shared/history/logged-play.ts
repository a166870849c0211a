// The part of a play that filters and statistics read. Main keeps all of these in memory.
import type { Outcome } from '../library/play.ts';

export interface LoggedSeat {
  playerId: string | null;
  score: number | null;
  rank: number | null;
  isWinner: boolean;
  team: string;
  role: string;
  /** From 1, counted from the first player. Null if nobody is marked as that. */
  turn: number | null;
  deckId: string | null;
  /** Seats with the same categories share this list. */
  categories: readonly string[];
  points: readonly number[];
}

/** Without guests, in the order of the first such play's seats. */
export type Company = readonly { playerId: string; isWinner: boolean }[];

export interface LoggedPlay {
  id: number;
  gameId: string;
  date: string;
  /** Its date and time as a number that sorts. */
  moment: number;
  minutes: number | null;
  location: string;
  outcome: Outcome;
  lowestWins: boolean;
  isCounted: boolean;
  /** How many seats won. */
  winners: number;
  seats: LoggedSeat[];
  /** Plays with the same players and winners share this list. Most views need no more, and so never fetch a seat. */
  company: Company;
}

export function isAgainstGame({ outcome }: { outcome: Outcome }): boolean {
  return outcome === 'won' || outcome === 'lost';
}

/** People played against each other, and someone won. */
export function isContest(play: LoggedPlay): boolean {
  return (
    play.winners > 0 && play.seats.length > 1 && (play.outcome === 'competitive' || play.outcome === 'teams')
  );
}

/** Only these plays count in a win rate or a streak. */
export function isDecided(play: LoggedPlay): boolean {
  return play.winners > 0 || isAgainstGame(play);
}

export function arePartners(play: LoggedPlay, one: LoggedSeat, other: LoggedSeat): boolean {
  return isAgainstGame(play) || (play.outcome === 'teams' && one.team !== '' && one.team === other.team);
}

export function seatOf(play: LoggedPlay, playerId: string | undefined): LoggedSeat | undefined {
  for (const seat of play.seats) if (seat.playerId === playerId) return seat;
  return undefined;
}

/** How one did against another: above 0 if ahead. Undefined if they were not opponents, or the play does not say. */
export function lead(play: LoggedPlay, one: LoggedSeat, other: LoggedSeat): number | undefined {
  if (arePartners(play, one, other)) return undefined;
  if (one.isWinner !== other.isWinner) return one.isWinner ? 1 : -1;
  if (one.rank !== null && other.rank !== null) return other.rank - one.rank;
  return play.winners > 0 ? 0 : undefined;
}
