import { isAgainstGame, type LoggedPlay, type LoggedSeat } from '../logged-play.ts';
import {
  addResult,
  addToStanding,
  newStanding,
  type PlayerStanding,
  Tallies,
  type WinRate,
} from './tally.ts';

/** A score or a length in minutes, and the play that has it. The earliest holds a record that is equalled. */
export interface PlayRecord {
  value: number;
  playId: number;
  date: string;
  playerId: string | null;
}

export type RecordName = 'best' | 'bestLosing' | 'worstWinning' | 'longest' | 'shortest';

export interface GameStatistics {
  /** The way that most of its scored plays were won. Scores of the other plays are in no figure. */
  wins: 'highest' | 'lowest';
  playsCountedOtherwise: number;
  averageScore: number | null;
  averageWinningScore: number | null;
  /** Of the plays against the game itself. */
  againstGame: WinRate;
  records: Partial<Record<RecordName, PlayRecord>>;
  spread: { from: number; below: number; scores: number }[];
  standings: (PlayerStanding & { id: string })[];
  turns: (WinRate & { turn: number })[];
  roles: (WinRate & { role: string })[];
  counts: (WinRate & { count: number })[];
  /** In the order of the latest sheet. */
  categories: { title: string; average: number }[];
}

const MOST_BARS = 14;

/** For the plays of one game. With a player, all but the standings are about that player's seat alone. */
export function gameStatistics(plays: readonly LoggedPlay[], playerId?: string): GameStatistics {
  const scored = plays.filter(({ seats }) => seats.some(({ score }) => score !== null));
  const lowPlays = scored.filter((play) => play.lowestWins).length;
  const lowestWins = lowPlays > scored.length / 2;
  const better = lowestWins ? -1 : 1;

  const standings = new Tallies((id: string) => ({ id, ...newStanding() }));
  const turns = new Tallies((turn: number) => ({ turn, decided: 0, wins: 0 }));
  const roles = new Tallies((role: string) => ({ role, decided: 0, wins: 0 }));
  const counts = new Tallies((count: number) => ({ count, decided: 0, wins: 0 }));
  const againstGame = { decided: 0, wins: 0 };
  const records: GameStatistics['records'] = {};
  const scores = new Tallies((score: number) => ({ score, count: 0, winning: 0 }));

  const challenge = (
    held: PlayRecord | undefined,
    value: number,
    sign: number,
    { id: playId, date }: LoggedPlay,
    seat?: LoggedSeat,
  ): PlayRecord =>
    held && held.value * sign >= value * sign
      ? held
      : { value, playId, date, playerId: seat?.playerId ?? null };

  for (const play of plays) {
    if (isAgainstGame(play)) againstGame.decided++;
    if (play.outcome === 'won') againstGame.wins++;
    if (play.minutes) {
      records.longest = challenge(records.longest, play.minutes, 1, play);
      records.shortest = challenge(records.shortest, play.minutes, -1, play);
    }
    const ofThisCount = counts.of(play.seats.length);
    for (const seat of play.seats) {
      if (seat.playerId !== null) addToStanding(standings.of(seat.playerId), play, seat);
      if (playerId !== undefined && seat.playerId !== playerId) continue;
      addResult(ofThisCount, play, seat);
      if (seat.turn !== null) addResult(turns.of(seat.turn), play, seat);
      if (seat.role) addResult(roles.of(seat.role), play, seat);
      if (seat.score === null || play.lowestWins !== lowestWins) continue;
      const tally = scores.of(seat.score);
      tally.count++;
      records.best = challenge(records.best, seat.score, better, play, seat);
      if (seat.isWinner) {
        tally.winning++;
        records.worstWinning = challenge(records.worstWinning, seat.score, -better, play, seat);
      } else if (play.winners > 0) {
        records.bestLosing = challenge(records.bestLosing, seat.score, better, play, seat);
      }
    }
  }

  const tallied = [...scores.values()];
  const average = (weight: 'count' | 'winning'): number | null => {
    const count = tallied.reduce((all, tally) => all + tally[weight], 0);
    return count === 0 ? null : tallied.reduce((all, tally) => all + tally.score * tally[weight], 0) / count;
  };
  const decidedOf = <Rate extends WinRate>(rates: Map<unknown, Rate>): Rate[] =>
    [...rates.values()].filter(({ decided }) => decided > 0);
  return {
    wins: lowestWins ? 'lowest' : 'highest',
    playsCountedOtherwise: lowestWins ? scored.length - lowPlays : lowPlays,
    averageScore: average('count'),
    averageWinningScore: average('winning'),
    againstGame,
    records,
    spread: spreadOf(tallied),
    standings: [...standings.values()].sort((a, b) => b.wins - a.wins || b.plays - a.plays),
    turns: decidedOf(turns).sort((a, b) => a.turn - b.turn),
    roles: decidedOf(roles).sort((a, b) => b.decided - a.decided || b.wins - a.wins),
    counts: decidedOf(counts).sort((a, b) => a.count - b.count),
    categories: averageCategories(plays, playerId),
  };
}

/** In bars of a round width: 1, 2, 5, 10, 20 and so on. */
function spreadOf(scores: readonly { score: number; count: number }[]): GameStatistics['spread'] {
  if (scores.length === 0) return [];
  const lowest = scores.reduce((least, { score }) => Math.min(least, score), Infinity);
  const highest = scores.reduce((most, { score }) => Math.max(most, score), -Infinity);
  let width = 1;
  for (let step = 0; Math.floor(highest / width) - Math.floor(lowest / width) >= MOST_BARS; step++)
    width *= step % 3 === 1 ? 2.5 : 2;
  const first = Math.floor(lowest / width);
  const bars = Array.from({ length: Math.floor(highest / width) - first + 1 }, (_, index) => ({
    from: (first + index) * width,
    below: (first + index + 1) * width,
    scores: 0,
  }));
  for (const { score, count } of scores) {
    const bar = bars[Math.floor(score / width) - first];
    if (bar) bar.scores += count;
  }
  return bars;
}

/** Each category's average over the seats that have it. */
function averageCategories(plays: readonly LoggedPlay[], playerId?: string): GameStatistics['categories'] {
  const sheets = new Tallies((titles: readonly string[]) => ({
    seats: 0,
    sums: new Float64Array(titles.length),
  }));
  for (const { seats } of plays.toReversed()) {
    for (const { playerId: seated, categories, points } of seats) {
      if (categories.length === 0 || (playerId !== undefined && seated !== playerId)) continue;
      const sheet = sheets.of(categories);
      sheet.seats++;
      for (let row = 0; row < points.length; row++)
        sheet.sums[row] = (sheet.sums[row] ?? 0) + (points[row] ?? 0);
    }
  }
  const totals = new Tallies((title: string) => ({ title, seats: 0, sum: 0 }));
  for (const [titles, { seats, sums }] of sheets) {
    for (const [row, title] of titles.entries()) {
      totals.of(title).seats += seats;
      totals.of(title).sum += sums[row] ?? 0;
    }
  }
  return Array.from(totals.values(), ({ title, seats, sum }) => ({ title, average: sum / seats }));
}
