import type { RecentPlay, YearSoFar } from '#shared/calls/games.ts';
import { localDay } from '#shared/core/dates.ts';
import { compareText } from '#shared/core/words.ts';
import type { ShelfGame } from '#shared/games/shelf.ts';
import { describeResult } from '#shared/games/wording.ts';
import { boxOf } from '#shared/library/game.ts';
import { listGames, requireGame } from '../library/games/store.ts';
import { IS_KEPT, recentPlays } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';

const MOST_RECENT = 6;

export function listShelf(store: Store): ShelfGame[] {
  const tallies = new Map(
    store
      .all<Pick<ShelfGame, 'id' | 'plays' | 'lastPlayed'>>(
        `SELECT game_id AS id, sum(is_counted) AS plays, max(date) AS lastPlayed
         FROM play_log p WHERE ${IS_KEPT} GROUP BY game_id`,
      )
      .map((tally) => [tally.id, tally]),
  );
  return listGames(store)
    .map((game): ShelfGame => {
      const { id, title, bggId, status, tags, cover, weight } = game;
      const { minPlayers, maxPlayers, bestPlayers, minMinutes, minutes } = game;
      return {
        id,
        title,
        bggId,
        status,
        tags,
        cover,
        weight,
        minPlayers,
        maxPlayers,
        bestPlayers,
        minMinutes,
        minutes,
        plays: 0,
        lastPlayed: null,
        ...tallies.get(id),
      };
    })
    .sort((a, b) => compareText(a.title, b.title));
}

export function latestPlays(store: Store, gameId?: string): RecentPlay[] {
  return recentPlays(store, MOST_RECENT, gameId).map((play) => {
    const game = boxOf(requireGame(store, play.gameId));
    return { id: play.id, game, date: play.date, result: describeResult(play) };
  });
}

export function yearSoFar(store: Store): YearSoFar {
  const name = localDay(Date.now()).slice(0, 4);
  const totals = store.get<Omit<YearSoFar, 'name'>>(
    `SELECT count(*) AS plays, count(DISTINCT game_id) AS games, total(minutes) AS minutes
     FROM play_log p WHERE date BETWEEN ? AND ? AND is_counted AND ${IS_KEPT}`,
    `${name}-01-01`,
    `${name}-12-31`,
  );
  return { name, plays: 0, games: 0, minutes: 0, ...totals };
}
