import { type Company, isDecided, type LoggedPlay } from '../logged-play.ts';
import { Tallies, type WinRate } from './tally.ts';

export interface Overview {
  plays: number;
  minutes: number;
  hIndex: number;
  /** Most played first, as are the players and the places. */
  games: { id: string; plays: number; minutes: number }[];
  players: ({ id: string; plays: number } & WinRate)[];
  locations: { name: string; plays: number }[];
  /** Only the days with plays, oldest first. */
  days: [date: string, plays: number][];
}

const byPlays = (a: { plays: number }, b: { plays: number }): number => b.plays - a.plays;

export function overviewOf(plays: readonly LoggedPlay[]): Overview {
  const games = new Tallies((id: string) => ({ id, plays: 0, minutes: 0 }));
  const players = new Tallies((id: string) => ({ id, plays: 0, decided: 0, wins: 0 }));
  const locations = new Tallies((name: string) => ({ name, plays: 0 }));
  const companies = new Tallies((_company: Company) => ({ plays: 0, decided: 0 }));
  const days: Overview['days'] = [];
  let day: Overview['days'][number] = ['', 0];
  let minutes = 0;
  for (const play of plays) {
    const game = games.of(play.gameId);
    game.plays++;
    game.minutes += play.minutes ?? 0;
    minutes += play.minutes ?? 0;
    if (play.location) locations.of(play.location).plays++;
    if (day[0] !== play.date) days.push((day = [play.date, 0]));
    day[1]++;
    const together = companies.of(play.company);
    together.plays++;
    if (isDecided(play)) together.decided++;
  }
  for (const [company, together] of companies) {
    for (const { playerId, isWinner } of company) {
      const player = players.of(playerId);
      player.plays += together.plays;
      player.decided += together.decided;
      if (isWinner) player.wins += together.plays;
    }
  }
  const ranked = [...games.values()].sort(byPlays);
  return {
    plays: plays.length,
    minutes,
    hIndex: ranked.filter((game, index) => game.plays > index).length,
    games: ranked,
    players: [...players.values()].sort(byPlays),
    locations: [...locations.values()].sort(byPlays),
    days,
  };
}
