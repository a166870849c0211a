import * as z from 'zod';
import { type Position, SEATS, type Settings, type Turn, THINKING_TIMES } from '../play/match.ts';
import type { Edition } from '../play/package/package.ts';
import { isGameName, type ListedPackage } from '../play/package/repository.ts';
import { call } from './contract.ts';

export type PlayTopic = 'packages' | 'matches';

/** A package at its newest version. */
export interface PackageSummary {
  id: string;
  title: string;
  players: number;
  /** The first sentence of its description. */
  blurb: string;
  /** A `data:` address. */
  icon: string | null;
  /** The version that its repository was last seen to have, if that is newer. */
  newerVersion: number | null;
}

export interface PackageView extends PackageSummary {
  /** By which its repository knows it. */
  name: string;
  repository: string | null;
  editions: Edition[];
  /** Those of its last match. */
  settings: Settings | null;
}

export interface RepositoryView {
  repository: string;
  offers: (ListedPackage & { status: 'new' | 'installed' | 'outdated' })[];
}

export interface MatchSummary {
  id: number;
  packageId: string;
  title: string;
  roles: string[];
  turn: number;
  movers: number[];
  goals: number[] | null;
  playedAt: number;
}

/** It never holds a move that is handed in but not yet played. */
export interface MatchView {
  id: number;
  packageId: string;
  edition: Edition;
  /** The library's newest version of the game, if the match is on an older one. */
  newerVersion: number | null;
  /** The names of pictures that the package's board needs and lacks. */
  missingPictures: string[];
  settings: Settings;
  /** One for each turn from 0 on. Those after `turn` have been undone. */
  steps: Turn[];
  turn: number;
  /** Names this very position, so that a move meant for it cannot land on another. */
  positionId: number;
  position: Position;
  /** The roles whose move is still to come. */
  awaited: number[];
}

export interface Hint {
  move: string;
  /** From 0 to 100. */
  score: number;
  isProven: boolean;
  playouts: number;
}

export interface GuestFile {
  type: string;
  base64: string;
}

const index = z.int().nonnegative();
const inPackage = z.object({ packageId: z.string() });
const inMatch = z.object({ matchId: z.int() });
const atPosition = inMatch.extend({ positionId: z.int() });
const settings = z.object({
  seats: z.array(z.enum(SEATS)),
  thinkingSeconds: z
    .number()
    .positive()
    .max(Math.max(...THINKING_TIMES)),
});

export const playCalls = {
  'play:packages': call(z.object({})).returns<PackageSummary[]>(),
  'play:package': call(inPackage).returns<PackageView | null>(),
  'play:last-repository': call(z.object({})).returns<string>(),
  /** Asks a server for its list, and notes which of the library's packages it has newer versions of. */
  'play:repository': call(z.object({ address: z.string().trim().min(1) })).returns<RepositoryView>(),
  /** The outcome arrives as an `import-report` event. */
  'play:download': call(
    z.object({ repository: z.string(), names: z.array(z.string().refine(isGameName)) }),
  ).returns(),

  'play:matches': call(z.object({})).returns<MatchSummary[]>(),
  'play:match': call(inMatch).returns<MatchView | null>(),
  'play:position': call(inMatch.extend({ turn: index })).returns<Position | null>(),
  /** By default on the newest version, and with the settings of the game's last match. */
  'play:start': call(
    inPackage.extend({ version: index.optional(), settings: settings.optional() }),
  ).returns<number>(),
  'play:settings': call(inMatch.extend({ settings })).returns(),
  'play:move': call(atPosition.extend({ role: index, move: z.string() })).returns(),
  /** Lets the computer hand in its moves, and plays the turn if no person's is awaited. False if it was stopped. */
  'play:think': call(atPosition).returns<boolean>(),
  'play:hint': call(inMatch.extend({ role: index })).returns<Hint | null>(),
  /** Gets the computer ready for this game, ahead of its first move. */
  'play:prepare': call(inMatch).returns(),
  /** Ends the computer's thinking. Its best move so far is played, or else dropped. */
  'play:stop': call(inMatch.extend({ andMove: z.boolean() })).returns(),
  /** Undo and Redo. It also takes back the moves that are handed in. */
  'play:go-to': call(inMatch.extend({ turn: index })).returns(),
  /** The facts that came up in a few random games. */
  'play:survey': call(inMatch).returns<string[]>(),
  /** What the guest frame on this host gets for a path. */
  'play:guest-file': call(z.object({ host: z.string(), path: z.string() })).returns<GuestFile | null>(),
};
