import { arePartners, isContest, isDecided, lead, type LoggedPlay, seatOf } from '../logged-play.ts';
import {
  addResult,
  addToStanding,
  newStanding,
  type PlayerStanding,
  Tallies,
  type WinRate,
} from './tally.ts';

/** Wins in a row, with the ids of the plays at its ends. */
export interface Streak {
  wins: number;
  firstPlay: number;
  lastPlay: number;
}

export interface PlayerStatistics extends WinRate {
  /** Plays against other people that someone won: the player's wins, and how many an average seat had. */
  contests: { plays: number; wins: number; expected: number };
  longestStreak: Streak;
  currentStreak: Streak;
  /** Most played first. */
  games: (PlayerStanding & { id: string })[];
  /** Most wins together first. */
  partners: (WinRate & { id: string })[];
  /** Most often met first. */
  rivals: { id: string; ahead: number; level: number; behind: number }[];
}

const NO_STREAK: Streak = { wins: 0, firstPlay: 0, lastPlay: 0 };

export function playerStatistics(plays: readonly LoggedPlay[], playerId: string): PlayerStatistics {
  const overall = { decided: 0, wins: 0 };
  const contests = { plays: 0, wins: 0, expected: 0 };
  const games = new Tallies((id: string) => ({ id, ...newStanding() }));
  const partners = new Tallies((id: string) => ({ id, decided: 0, wins: 0 }));
  const rivals = new Tallies((id: string) => ({ id, ahead: 0, level: 0, behind: 0 }));
  let [longestStreak, currentStreak] = [NO_STREAK, NO_STREAK];

  for (const play of plays) {
    const own = seatOf(play, playerId);
    if (!own) continue;
    addResult(overall, play, own);
    addToStanding(games.of(play.gameId), play, own);
    if (isContest(play)) {
      contests.plays++;
      contests.wins += Number(own.isWinner);
      contests.expected += play.winners / play.seats.length;
    }
    if (own.isWinner) {
      const { wins, firstPlay } = currentStreak;
      currentStreak = { wins: wins + 1, firstPlay: wins === 0 ? play.id : firstPlay, lastPlay: play.id };
      if (currentStreak.wins > longestStreak.wins) longestStreak = currentStreak;
    } else if (isDecided(play)) currentStreak = NO_STREAK;

    for (const other of play.seats) {
      if (other === own || other.playerId === null) continue;
      if (arePartners(play, own, other)) addResult(partners.of(other.playerId), play, own);
      const margin = lead(play, own, other);
      if (margin === undefined) continue;
      const rival = rivals.of(other.playerId);
      if (margin > 0) rival.ahead++;
      else if (margin < 0) rival.behind++;
      else rival.level++;
    }
  }

  const met = ({ ahead, level, behind }: PlayerStatistics['rivals'][number]): number =>
    ahead + level + behind;
  return {
    ...overall,
    contests,
    longestStreak,
    currentStreak,
    games: [...games.values()].sort((a, b) => b.plays - a.plays),
    partners: [...partners.values()]
      .filter(({ decided }) => decided > 0)
      .sort((a, b) => b.wins - a.wins || a.decided - b.decided),
    rivals: [...rivals.values()].sort((a, b) => met(b) - met(a)),
  };
}
