import type { PlayFilter } from '../filter.ts';
import type { LoggedPlay } from '../logged-play.ts';
import { newGames, selectPlays } from '../select.ts';
import { type GameStatistics, gameStatistics } from './game.ts';
import { type Overview, overviewOf } from './overview.ts';
import { type PlayerStatistics, playerStatistics } from './player.ts';

export interface Statistics extends Overview {
  /** Newest first. */
  newGames: { id: string; date: string }[];
  /** Once the filter has a game. */
  game: GameStatistics | null;
  /** Once the filter has a player. */
  player: PlayerStatistics | null;
}

/** Over the counted plays that the filter lets through. */
export function statisticsOf(log: readonly LoggedPlay[], filter: PlayFilter): Statistics {
  const plays = selectPlays(log, { ...filter, only: 'counted' });
  const playerId = filter.players?.[0];
  return {
    ...overviewOf(plays),
    // Without a first day, the first of these plays are the first of all.
    newGames: (filter.from ? newGames(log, filter) : newGames(plays, {}))
      .map(({ gameId: id, date }) => ({ id, date }))
      .reverse(),
    game: filter.game ? gameStatistics(plays, playerId) : null,
    player: playerId ? playerStatistics(plays, playerId) : null,
  };
}
