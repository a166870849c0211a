// What every view of the statistics adds up. docs/reference/history.md defines each figure.
import { isDecided, type LoggedPlay, type LoggedSeat } from '../logged-play.ts';

/** A map that makes the entry for a key when it is first asked for. */
export class Tallies<Key, Value> extends Map<Key, Value> {
  readonly #make: (key: Key) => Value;

  constructor(make: (key: Key) => Value) {
    super();
    this.#make = make;
  }

  of(key: Key): Value {
    let value = this.get(key);
    if (value === undefined) this.set(key, (value = this.#make(key)));
    return value;
  }
}

export interface WinRate {
  /** Results from plays that were decided. */
  decided: number;
  wins: number;
}

/** How a player has done, in all games or in one. */
export interface PlayerStanding extends WinRate {
  plays: number;
  /** The scores of plays that the highest score won, and of those that the lowest won. They are never mixed. */
  scores: Record<'highest' | 'lowest', ScoreTally>;
}

export interface ScoreTally {
  count: number;
  sum: number;
  best: number;
  bestPlay: number;
}

export function newStanding(): PlayerStanding {
  const none = (): ScoreTally => ({ count: 0, sum: 0, best: 0, bestPlay: 0 });
  return { plays: 0, decided: 0, wins: 0, scores: { highest: none(), lowest: none() } };
}

export function addResult(rate: WinRate, play: LoggedPlay, seat: LoggedSeat): void {
  if (!isDecided(play)) return;
  rate.decided++;
  if (seat.isWinner) rate.wins++;
}

export function addToStanding(standing: PlayerStanding, play: LoggedPlay, seat: LoggedSeat): void {
  standing.plays++;
  addResult(standing, play, seat);
  const { score } = seat;
  if (score === null) return;
  const tally = play.lowestWins ? standing.scores.lowest : standing.scores.highest;
  if (tally.count++ === 0 || (play.lowestWins ? score < tally.best : score > tally.best)) {
    tally.best = score;
    tally.bestPlay = play.id;
  }
  tally.sum += score;
}

/** The way that most of the scores were counted. */
export function usualWins({ scores }: Pick<PlayerStanding, 'scores'>): 'highest' | 'lowest' {
  return scores.lowest.count > scores.highest.count ? 'lowest' : 'highest';
}
