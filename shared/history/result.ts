// A play's result: how it follows from scores, and how it is put into words.
import type { Outcome, Play, Seat } from '../library/play.ts';
import { isAgainstGame } from './logged-play.ts';

type Scored = Pick<Seat, 'score' | 'team'>;

/** Who wins by the scores alone. A team has the sum of its scores, which may be typed for just one of its players. */
export function winnersByScore(seats: readonly Scored[], outcome: Outcome, lowestWins: boolean): boolean[] {
  const merits = meritsOf(seats, outcome, lowestWins);
  const best = Math.max(...merits);
  return merits.map((merit) => seats.length > 1 && merit === best && Number.isFinite(merit));
}

/** Makes winners and ranks agree with the outcome. Chosen winners come first, and the scores rank the rest. */
export function settleSeats<S extends Scored & Pick<Seat, 'isWinner'>>(
  seats: readonly S[],
  outcome: Outcome,
  lowestWins: boolean,
): (S & Pick<Seat, 'rank'>)[] {
  if (isAgainstGame({ outcome }) || outcome === 'unrecorded')
    return seats.map((seat) => ({ ...seat, isWinner: outcome === 'won', rank: null }));
  const merits = meritsOf(seats, outcome, lowestWins);
  return seats.map((seat, index) => {
    const own = merits[index] ?? -Infinity;
    const ahead = seats.filter((other, at) => other.isWinner || (merits[at] ?? -Infinity) > own).length;
    return { ...seat, rank: seat.isWinner ? 1 : Number.isFinite(own) ? ahead + 1 : null };
  });
}

function meritsOf(seats: readonly Scored[], outcome: Outcome, lowestWins: boolean): number[] {
  return seats.map((seat) => {
    const team = outcome === 'teams' ? seat.team.trim() : '';
    const side = team ? seats.filter((other) => other.team.trim() === team) : [seat];
    const scores = side.flatMap(({ score }) => score ?? []);
    return scores.length === 0 ? -Infinity : scores.reduce((a, b) => a + b) * (lowestWins ? -1 : 1);
  });
}

/** Winners first, then by rank. */
export function seatsByResult({ seats }: Pick<Play, 'seats'>): Seat[] {
  const rank = (seat: Seat): number => seat.rank ?? Number.MAX_SAFE_INTEGER;
  return seats.toSorted((a, b) => Number(b.isWinner) - Number(a.isWinner) || rank(a) - rank(b));
}

export function seatName({ name }: Pick<Seat, 'name'>): string {
  return name || 'Guest';
}

/** `1st`, `Winner`, or nothing. */
export function placeText(
  { rank, isWinner }: Seat,
  { outcome, seats }: Pick<Play, 'outcome' | 'seats'>,
): string {
  if (isAgainstGame({ outcome })) return outcome === 'won' ? 'Won' : 'Lost';
  if (rank === null || seats.length === 1) return isWinner ? 'Winner' : '';
  const suffix = Math.floor(rank / 10) % 10 === 1 ? 'th' : (['st', 'nd', 'rd'][(rank % 10) - 1] ?? 'th');
  return `${rank}${suffix}`;
}

/** What the seats alone do not say. */
export function outcomeText({ outcome, seats }: Pick<Play, 'outcome' | 'seats'>): string {
  const how = seats.length === 1 ? ' solo' : seats.length > 1 ? ' together' : '';
  if (isAgainstGame({ outcome })) return (outcome === 'won' ? 'Won' : 'Lost') + how;
  if (outcome === 'unrecorded' || seats.length === 0) return 'No result';
  if (seats.length === 1) return 'Solo';
  if (!seats.some(({ isWinner }) => isWinner)) return 'No winner';
  return outcome === 'teams' ? 'In teams' : '';
}

/** For pasting into a chat. */
export function resultText(play: Play): string {
  const lines = seatsByResult(play).map((seat) => {
    const who = [
      isAgainstGame(play) ? '' : placeText(seat, play),
      seatName(seat),
      seat.role && `(${seat.role})`,
    ];
    const score = seat.score === null ? '' : `: ${seat.score}`;
    return who.filter(Boolean).join(' ') + score + (seat.tieBreaker && ` (tie-breaker: ${seat.tieBreaker})`);
  });
  return [
    `${play.gameTitle}, ${play.date}`,
    outcomeText(play),
    play.scenario,
    ...lines,
    play.setup?.text,
    play.notes,
  ]
    .filter(Boolean)
    .join('\n');
}
