// Which games suit an evening.
import type { Random } from '../core/random.ts';
import { EXPANSION_TAG } from '../library/game.ts';
import { daysBetween, type ShelfGame } from './shelf.ts';

/** Null is any. */
interface Evening {
  players: number | null;
  minutes: number | null;
}

const LONG_UNPLAYED_DAYS = 180;

/** `unknown` is for a game that nothing rules out, but that lacks a fact which was asked about. */
export function fitOf(game: ShelfGame, { players, minutes }: Evening): 'yes' | 'no' | 'unknown' {
  const { minPlayers, maxPlayers } = game;
  const length = game.minutes ?? game.minMinutes;
  if (players !== null && (players < (minPlayers ?? 0) || players > (maxPlayers ?? Infinity))) return 'no';
  if (minutes !== null && length !== null && length > minutes) return 'no';
  const lacksPlayers = players !== null && minPlayers === null && maxPlayers === null;
  return lacksPlayers || (minutes !== null && length === null) ? 'unknown' : 'yes';
}

/** Owned, and no mere expansion. */
export function isPlayable({ status, tags }: ShelfGame): boolean {
  return status === 'owned' && !tags.includes(EXPANSION_TAG);
}

export function neglectOf({ lastPlayed }: ShelfGame, today: string): 'never' | 'long' | null {
  if (lastPlayed === null) return 'never';
  return daysBetween(lastPlayed, today) >= LONG_UNPLAYED_DAYS ? 'long' : null;
}

/** Each has the same chance, but for the one that was just turned down. */
export function pickGame(
  random: Random,
  games: readonly ShelfGame[],
  lastId: string | null,
): ShelfGame | undefined {
  const others = games.filter(({ id }) => id !== lastId);
  return others.length > 0 ? others[random.below(others.length)] : games[0];
}
