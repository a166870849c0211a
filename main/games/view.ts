import type { GameRecords, GameView } from '#shared/calls/games.ts';
import { type Game, GAME_KIND } from '#shared/library/game.ts';
import { isInBin } from '../library/bin.ts';
import { findGame } from '../library/games/store.ts';
import { IS_KEPT } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { latestPlays } from './shelf.ts';

const COUNTED = `game_id = ? AND is_counted AND ${IS_KEPT}`;
const SEATS = `play_log p JOIN play_seats s ON s.play_id = p.id JOIN players w ON w.id = s.player_id`;

export function viewGame(store: Store, id: string): GameView | null {
  const game = findGame(store, id);
  if (!game) return null;
  return {
    game,
    isRemoved: isInBin(store, GAME_KIND, game.id),
    records: recordsOf(store, game),
    recent: latestPlays(store, game.id),
  };
}

function recordsOf(store: Store, { id, lowestWins }: Game): GameRecords {
  const totals = store.get<Omit<GameRecords, 'best' | 'mostWins'>>(
    `SELECT count(*) AS plays, max(date) AS lastPlayed, round(avg(minutes)) AS averageMinutes
     FROM play_log p WHERE ${COUNTED}`,
    id,
  );
  const best = store.get<GameRecords['best']>(
    `SELECT score, w.name, CAST(p.id AS TEXT) AS playId FROM ${SEATS} WHERE ${COUNTED} AND score IS NOT NULL
     ORDER BY score ${lowestWins ? 'ASC' : 'DESC'}, date, p.id LIMIT 1`,
    id,
  );
  const winners = store.all<{ name: string; wins: number }>(
    `SELECT w.name, count(*) AS wins FROM ${SEATS} WHERE ${COUNTED} AND is_winner GROUP BY w.id ORDER BY wins DESC, w.name`,
    id,
  );
  const wins = winners[0]?.wins;
  const names = winners.filter((winner) => winner.wins === wins).map(({ name }) => name);
  return {
    ...(totals ?? { plays: 0, lastPlayed: null, averageMinutes: null }),
    best: best ?? null,
    mostWins: wins === undefined ? null : { names, wins },
  };
}
