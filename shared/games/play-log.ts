// What the readers of other apps' files give: games, players and plays, not yet matched to the library's.
import { fold } from '../core/fold.ts';
import { grouped } from '../core/words.ts';
import { GAME_STATUSES, type GameFacts, type GameStatus, NO_FACTS } from '../library/game.ts';
import type { Outcome, PlayDetails, Seat } from '../library/play.ts';

export interface IncomingGame {
  /** The same in every file that has this game. */
  key: string;
  isExpansion: boolean;
  facts: GameFacts;
}

export interface IncomingPlayer {
  key: string;
  name: string;
}

export interface IncomingSeat extends Omit<Seat, 'playerId' | 'colour' | 'tieBreaker' | 'deck'> {
  /** Null for a guest. */
  playerKey: string | null;
}

type Details = 'time' | 'minutes' | 'location' | 'scenario' | 'notes' | 'isCounted' | 'expansions';

export interface IncomingPlay extends Pick<PlayDetails, Details> {
  /** Its id in each app that is known to have it, such as `bgg:123`. The first is that of the file's own app. */
  keys: [string, ...string[]];
  gameKey: string;
  /** Null if the file gives none. */
  date: string | null;
  /** These two are null where the file leaves them to the game. */
  isCooperative: boolean | null;
  lowestWins: boolean | null;
  seats: IncomingSeat[];
}

export interface PlayLog {
  games: IncomingGame[];
  players: IncomingPlayer[];
  plays: IncomingPlay[];
}

/** Of games, of players and of plays, in one file. */
export const MOST_RECORDS = 100_000;
export const TOO_MANY = `The file has more than the limit of ${grouped(MOST_RECORDS)} games, players or plays.`;

export function incomingGame(
  { title, bggId = null, ...facts }: Partial<GameFacts> & { title: string },
  isExpansion = false,
): IncomingGame {
  const key = bggId === null ? `name:${titleKey(title)}` : `bgg:${bggId}`;
  return { key, isExpansion, facts: { ...NO_FACTS, title, bggId, ...facts } };
}

/** A title as it is compared. One without letters, such as `?!`, is compared as it stands. */
export function titleKey(title: string): string {
  return fold(title) || title;
}

/** Where the copies of a game differ, owning comes before wishing, and that before having owned. */
export function statusOf(has: (status: GameStatus) => boolean): GameStatus | null {
  return GAME_STATUSES.find(has) ?? null;
}

/** The winners stand as they were recorded, so a table with a traitor is not one that won or lost together. */
export function outcomeOf(seats: readonly IncomingSeat[], isCooperative: boolean): Outcome {
  const winners = seats.filter(({ isWinner }) => isWinner).length;
  if (seats.length === 0) return 'unrecorded';
  if (winners === seats.length && (isCooperative || winners === 1)) return 'won';
  if (winners === 0 && isCooperative) return 'lost';
  return seats.some(({ team }) => team) ? 'teams' : 'competitive';
}

/** The facts that say something, unlike null, false, and an empty text or list. */
export function knownFacts(facts: GameFacts): Partial<GameFacts> {
  const isKnown = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => isKnown(value)));
}

/** One log of several, such as the pages of an export. What is in it twice is kept once. */
export function joinLogs(logs: readonly PlayLog[]): PlayLog {
  const games = Map.groupBy(
    logs.flatMap((log) => log.games),
    ({ key }) => key,
  );
  const players = new Map(logs.flatMap((log) => log.players).map((player) => [player.key, player]));
  const seen = new Set<string>();
  const plays = logs
    .flatMap((log) => log.plays)
    .filter(({ keys }) => {
      const isFirst = !keys.some((key) => seen.has(key));
      for (const key of keys) seen.add(key);
      return isFirst;
    });
  return {
    games: [...games.values()].map((copies) => copies.reduce(joinGames)),
    players: [...players.values()],
    plays,
  };
}

function joinGames(a: IncomingGame, b: IncomingGame): IncomingGame {
  const status = statusOf((known) => known === a.facts.status || known === b.facts.status);
  return {
    key: a.key,
    isExpansion: a.isExpansion || b.isExpansion,
    facts: { ...b.facts, ...knownFacts(a.facts), status },
  };
}

/** The part of a key that says whose it is: `bgg` of `bgg:123`. */
export function appOf(key: string): string {
  return key.split(':', 1)[0] ?? '';
}
