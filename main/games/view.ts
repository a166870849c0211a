import type { GameRecords, GameView } from '#shared/calls/games.ts';
import { GAME_KIND } from '#shared/library/game.ts';
import { isInBin } from '../library/bin.ts';
import { findGame } from '../library/games/store.ts';
import { IS_KEPT } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { latestPlays } from './shelf.ts';

const COUNTED = `game_id = ? AND is_counted AND ${IS_KEPT}`;
const SEATS = `play_log p JOIN play_seats s ON s.play_id = p.id LEFT JOIN players w ON w.id = s.player_id`;

export function viewGame(store: Store, id: string): GameView | null {
  const game = findGame(store, id);
  if (!game) return null;
  return {
    game,
    isRemoved: isInBin(store, GAME_KIND, game.id),
    records: recordsOf(store, game.id),
    recent: latestPlays(store, game.id),
  };
}

function recordsOf(store: Store, id: string): GameRecords {
  const totals = store.get<Omit<GameRecords, 'best' | 'mostWins'>>(
    `SELECT count(*) AS plays, max(date) AS lastPlayed, round(avg(minutes)) AS averageMinutes
     FROM play_log p WHERE ${COUNTED}`,
    id,
  );
  const winners = store.all<{ name: string; wins: number }>(
    `SELECT w.name, count(*) AS wins FROM ${SEATS} WHERE ${COUNTED} AND is_winner AND w.id
     GROUP BY w.id ORDER BY wins DESC, w.name`,
    id,
  );
  const wins = winners[0]?.wins;
  const names = winners.filter((winner) => winner.wins === wins).map(({ name }) => name);
  return {
    ...(totals ?? { plays: 0, lastPlayed: null, averageMinutes: null }),
    best: bestScore(store, id),
    mostWins: wins === undefined ? null : { names, wins },
  };
}

/** As in the statistics: among the plays that were won the way that most were, by the highest score or the lowest. */
function bestScore(store: Store, id: string): GameRecords['best'] {
  const lowestWins =
    store.get<{ most: number | null }>(
      `SELECT avg(lowest_wins) > 0.5 AS most FROM play_log p
       WHERE ${COUNTED} AND EXISTS (SELECT 1 FROM play_seats WHERE play_id = p.id AND score IS NOT NULL)`,
      id,
    )?.most ?? 0;
  const best = store.get<GameRecords['best']>(
    `SELECT score, coalesce(w.name, 'A guest') AS name, CAST(p.id AS TEXT) AS playId FROM ${SEATS}
     WHERE ${COUNTED} AND lowest_wins = ? AND score IS NOT NULL
     ORDER BY score ${lowestWins ? 'ASC' : 'DESC'}, date, time, p.id, position LIMIT 1`,
    id,
    lowestWins,
  );
  return best ?? null;
}
