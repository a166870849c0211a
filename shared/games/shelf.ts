// The games on the shelf, and how they are grouped and described.
import { compareText } from '../core/words.ts';
import type { Game } from '../library/game.ts';

type Shown = 'id' | 'title' | 'bggId' | 'status' | 'tags' | 'cover' | 'weight';
type Fitting = 'minPlayers' | 'maxPlayers' | 'bestPlayers' | 'minMinutes' | 'minutes';

export interface ShelfGame extends Pick<Game, Shown | Fitting> {
  /** Those that count. */
  plays: number;
  lastPlayed: string | null;
}

const DAY_MS = 86_400_000;
const WEIGHTS = ['Light', 'Medium light', 'Medium', 'Medium heavy', 'Heavy'];

/** Both are dates such as `2026-12-25`. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** `today`, `3 days ago`, `7 months ago`. */
export function daysAgo(date: string, today: string): string {
  const days = daysBetween(date, today);
  if (days < 0) return date;
  if (days < 2) return days === 0 ? 'today' : 'yesterday';
  return `${timeBetween(date, today)} ago`;
}

/** `3 days`, `7 months`, `2 years`. */
export function timeBetween(from: string, to: string): string {
  const days = daysBetween(from, to);
  if (days < 60) return `${days} days`;
  return days < 730 ? `${Math.floor(days / 30)} months` : `${Math.floor(days / 365)} years`;
}

/** `2–4 players` and `30–45 min`, as far as they are known. */
export function describeFit(game: Pick<ShelfGame, Fitting>): string[] {
  const { minPlayers, maxPlayers, minMinutes, minutes } = game;
  let players = span(minPlayers, maxPlayers);
  if (players && maxPlayers === null) players += '+';
  else if (players && minPlayers === null && maxPlayers !== 1) players = `Up to ${players}`;
  const time = span(minMinutes, minutes);
  return [players && (players === '1' ? 'Solo' : `${players} players`), time && `${time} min`].filter(
    Boolean,
  );
}

export function describeWeight(weight: number | null): string | undefined {
  return weight === null ? undefined : WEIGHTS[Math.round(weight) - 1];
}

function span(least: number | null, most: number | null): string {
  return [...new Set([least, most])].filter((end) => end !== null).join('–');
}

export function parseTags(text: string): string[] {
  return [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
}

export type ShelfOrder = 'title' | 'recent' | 'plays';

/** The games must be in the order of their titles, which then settles ties. */
export function inOrder(games: readonly ShelfGame[], order: ShelfOrder): readonly ShelfGame[] {
  if (order === 'plays') return games.toSorted((a, b) => b.plays - a.plays);
  if (order === 'recent')
    return games.toSorted((a, b) => compareText(b.lastPlayed ?? '', a.lastPlayed ?? ''));
  return games;
}

export interface ShelfSection {
  title: string;
  /** Beside the title, in place of the number of games. */
  note?: string;
  games: ShelfGame[];
}

export const SHELF_PARTS = [
  { value: 'owned', title: 'On my shelf' },
  { value: 'wished', title: 'Wished for' },
  { value: 'once-owned', title: 'Once owned' },
  { value: 'played', title: 'Played, not owned' },
  { value: 'known', title: 'More games' },
] as const;

export type ShelfPart = (typeof SHELF_PARTS)[number]['value'];

/** `known` are the games that came with Sideboard or with a file, and that the user neither has nor played. */
export function partOf({ status, lastPlayed }: ShelfGame): ShelfPart {
  return status ?? (lastPlayed === null ? 'known' : 'played');
}

export function sectionsOf(games: readonly ShelfGame[]): ShelfSection[] {
  const parts = Object.groupBy(games, partOf);
  return SHELF_PARTS.flatMap(({ value, title }) => (parts[value] ? { title, games: parts[value] } : []));
}
