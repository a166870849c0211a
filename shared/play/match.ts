// A match: who plays, and whose move it is. These types are stored as JSON, so only ever add to them.
import { isIdle } from './notation.ts';

export const SEATS = ['person', 'computer'] as const;
export type Controller = (typeof SEATS)[number];

/** In seconds a move. */
export const THINKING_TIMES = [0.1, 0.5, 1, 2, 5, 10, 30] as const;

export interface Settings {
  /** By role. */
  seats: Controller[];
  thinkingSeconds: number;
}

export interface Position {
  facts: string[];
  /** By role. Empty once the game is over. */
  legals: string[][];
  /** By role. Null until the game is over. */
  goals: number[] | null;
}

/** What the list of a match's moves needs to know of a position. */
export interface Turn {
  /** The move of each role that led to it. Empty at the start. */
  moves: string[];
  /** The roles that are to move in it. */
  movers: number[];
}

/** By role: the move that it has handed in for this turn. */
export type Choices = (string | null)[];

/** A person takes the first role, and the computer all others. */
export function usualSettings(roles: number): Settings {
  return {
    seats: Array.from({ length: roles }, (_, role) => (role === 0 ? 'person' : 'computer')),
    thinkingSeconds: 1,
  };
}

/**
 * Those who have a choice. Where nobody has, a forced move is still its player's to make, or the
 * game would run on ahead of them. `(mark 3 3)` is more of a move than `wait`, and `noop` is none.
 */
export function moversOf({ legals }: Position): number[] {
  const rolesWhere = (test: (moves: string[]) => boolean): number[] =>
    legals.flatMap((moves, role) => (test(moves) ? role : []));
  const choosing = rolesWhere((moves) => moves.length > 1);
  if (choosing.length > 0) return choosing;
  const acting = rolesWhere(([move = '']) => move.startsWith('('));
  return [...acting, ...rolesWhere(([move = '']) => !isIdle(move))].slice(0, 1);
}

/** The movers who have not handed a move in. */
export function awaited(position: Position, choices: Choices): number[] {
  return moversOf(position).filter((role) => (choices[role] ?? null) === null);
}

/** Null while a move is awaited. */
export function jointMove(position: Position, choices: Choices): string[] | null {
  if (position.goals || awaited(position, choices).length > 0) return null;
  return position.legals.map(([only = ''], role) => choices[role] ?? only);
}

/** The turn that Undo goes back to: the last at which a person moved, or the last of all if none plays. */
export function turnBefore(
  steps: readonly Turn[],
  turn: number,
  seats: readonly Controller[],
): number | null {
  const found = steps.findLastIndex((step, index) => index < turn && isStop(step, seats));
  return found < 0 ? null : found;
}

/** The turn that Redo goes on to. */
export function turnAfter(steps: readonly Turn[], turn: number, seats: readonly Controller[]): number | null {
  const found = steps.findIndex(
    (step, index) => index > turn && (index === steps.length - 1 || isStop(step, seats)),
  );
  return found < 0 ? null : found;
}

function isStop({ movers }: Turn, seats: readonly Controller[]): boolean {
  return !seats.includes('person') || movers.some((role) => seats[role] === 'person');
}

/** The roles with the highest score. None if all have the same. */
export function winnersOf(goals: readonly number[]): number[] {
  const best = Math.max(...goals);
  const winners = goals.flatMap((goal, role) => (goal === best ? role : []));
  return winners.length < goals.length ? winners : [];
}
