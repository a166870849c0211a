// All that a window and the guest frame with a package's board say to each other.

/** Where the guest finds the package's two programs, whatever their files are called. */
export const STYLESHEET_PATH = '_stylesheet.xsl';
export const SCRIPT_PATH = '_script.js';

const LONGEST_CAUSE = 300;

/** Every frame gets a host of its own, and with it a process of its own. */
export function freshHost(matchId: number): string {
  return `match-${matchId}-${crypto.randomUUID()}`;
}

/** Zero, which no match has, for any other host. */
export function matchOfHost(host: string): number {
  return Number(/^match-(\d{1,15})-/.exec(host)?.[1] ?? 0);
}

/** A position to draw. Facts and moves are GDL terms. */
export interface Scene {
  facts: string[];
  /** What can be picked now. Empty when no person is to move. */
  legals: string[];
  /** The moves that led here. */
  last: string[];
}

/** `serial` ties an answer to the scene that it is about. `index` is into that scene's `legals`. */
export type HostMessage =
  | ({ type: 'show'; serial: number; hasScript: boolean } & Scene)
  | { type: 'select'; index: number | null }
  | { type: 'ping' };

export type GuestMessage =
  | { type: 'ready' }
  | { type: 'pong' }
  | { type: 'clicked' }
  | { type: 'shown'; serial: number; isAttached: boolean }
  | { type: 'selected'; serial: number; index: number | null }
  | { type: 'play'; serial: number; index: number }
  | { type: 'failed'; part: 'stylesheet' | 'script'; cause: string };

/** The guest runs other people's code, so nothing that it sends is taken on trust. */
export function readGuestMessage(data: unknown): GuestMessage | null {
  if (typeof data !== 'object' || data === null) return null;
  const { type, serial, index, isAttached, part, cause } = data as Record<string, unknown>;
  if (type === 'ready' || type === 'pong' || type === 'clicked') return { type };
  if (type === 'failed' && (part === 'stylesheet' || part === 'script') && typeof cause === 'string')
    return { type, part, cause: cause.slice(0, LONGEST_CAUSE) };
  if (!isCount(serial)) return null;
  if (type === 'shown') return { type, serial, isAttached: isAttached === true };
  if (type === 'selected' && (index === null || isCount(index))) return { type, serial, index };
  return type === 'play' && isCount(index) ? { type, serial, index } : null;
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}
