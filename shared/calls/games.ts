import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import type { ShelfGame } from '../games/shelf.ts';
import { type Game, GAME_STATUSES, type GameBox, type GameName } from '../library/game.ts';
import type { Player } from '../library/player.ts';
import { call } from './contract.ts';
import type { Offer } from './offers.ts';
import { type Tool, TOOLS } from './routes.ts';

export type GamesTopic = 'games' | 'rail';

export interface RecentPlay {
  id: string;
  game: GameBox;
  date: string;
  /** Such as `Ada won with 31`. */
  result: string;
}

/** Over the plays that count. */
export interface YearSoFar {
  name: string;
  plays: number;
  games: number;
  minutes: number;
}

/** Over the plays that count. */
export interface GameRecords {
  plays: number;
  lastPlayed: string | null;
  averageMinutes: number | null;
  best: { score: number; name: string; playId: string } | null;
  mostWins: { names: string[]; wins: number } | null;
}

export interface GameView {
  game: Game;
  isRemoved: boolean;
  records: GameRecords;
  recent: RecentPlay[];
}

/** A game or a player of a file, and which of the library's it is. */
export interface ImportMatch {
  key: string;
  name: string;
  plays: number;
  /** Null if it is new. */
  target: { id: string; name: string } | null;
  by: 'earlier' | 'bgg-id' | 'name' | 'choice' | null;
}

export interface LogTotals {
  newPlays: number;
  knownPlays: number;
  newGames: number;
  updatedGames: number;
  newPlayers: number;
}

export interface LogPreview extends LogTotals {
  games: ImportMatch[];
  players: ImportMatch[];
  /** The first and last day of the new plays. */
  span: [string, string] | null;
  library: { games: GameName[]; players: Player[] };
  problems: Problem[];
}

const id = z.object({ id: z.string() });
const amount = z.int().min(1).nullable();
const run = z.string().optional();

const facts = z
  .object({
    title: z.string(),
    bggId: amount,
    year: amount,
    minPlayers: amount,
    maxPlayers: amount,
    bestPlayers: z.array(z.int().min(1)),
    minMinutes: amount,
    minutes: amount,
    weight: z.number().min(1).max(5).nullable(),
    isCooperative: z.boolean(),
    lowestWins: z.boolean(),
    expansions: z.array(z.object({ title: z.string().trim().min(1), bggId: amount, isOwned: z.boolean() })),
    status: z.enum(GAME_STATUSES).nullable(),
    tags: z.array(z.string()),
    notes: z.string(),
  })
  .partial();

/** By a match's key: the id of one in the library, or null for a new one. */
const chosen = z.record(z.string(), z.string().nullable()).default({});
const importRequest = z.object({ paths: z.array(z.string().min(1)).min(1), games: chosen, players: chosen });

export type ImportRequest = z.output<typeof importRequest>;
export type ImportChoices = Omit<ImportRequest, 'paths'>;

export const gamesCalls = {
  /** In the order of their titles. */
  'games:shelf': call(z.object({})).returns<ShelfGame[]>(),
  'games:lately': call(z.object({})).returns<{ plays: RecentPlay[]; year: YearSoFar }>(),
  'games:offers': call(z.object({ gameId: z.string().nullable() })).returns<Offer[]>(),
  /** Null if there is no such game. */
  'games:view': call(id).returns<GameView | null>(),
  /** Puts a game on the shelf as owned. One that the library knows by this title is not made again. */
  'games:add': call(z.object({ title: z.string() })).returns<string>(),
  'games:change': call(id.extend({ changes: facts, run })).returns(),
  /** `picture` is in base64. Null gives the game its made cover back. */
  'games:set-cover': call(id.extend({ picture: z.base64().nullable() })).returns(),
  /** As a `data:` URL. */
  'games:picture': call(id).returns<string | null>(),
  'games:merge': call(id.extend({ intoId: z.string() })).returns(),
  /** Everyone, with those who played last first, and who sat at the last table. */
  'games:people': call(z.object({})).returns<{ players: Player[]; lastTable: string[] }>(),
  /** For each game, which of these players have played it. */
  'games:played-by': call(z.object({ playerIds: z.array(z.string()) })).returns<
    Partial<Record<string, string[]>>
  >(),
  'games:choose-files': call(z.object({})).returns<string[]>(),
  'games:preview': call(importRequest).returns<LogPreview>(),
  'games:import': call(importRequest).returns<LogTotals>(),
  'games:hidden-tools': call(z.object({})).returns<Tool[]>(),
  'games:hide-tool': call(
    z.object({ tool: z.enum(TOOLS).exclude(['games']), isHidden: z.boolean() }),
  ).returns(),
};
