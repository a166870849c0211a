/** The facts that hold, as text without `true` around them, in code-unit order. */
export type State = readonly string[];

/**
 * Plays several games side by side, each in its lane: `start`, then `choose` for every role in every running lane,
 * `advance`, and so on. A role's moves are numbered in the order of their text, so both engines agree on them.
 */
export interface Machine {
  readonly lanes: number;
  initial(): State;
  /** Puts the state into the first so many lanes. */
  start(state: State, lanes: number): void;
  /** False once a lane is terminal or stopped. It then keeps its state. */
  isRunning(lane: number): boolean;
  stop(lane: number): void;
  moveCount(lane: number, role: number): number;
  moveText(lane: number, role: number, move: number): string;
  choose(lane: number, role: number, move: number): void;
  advance(): void;
  score(lane: number, role: number): number;
  state(lane: number): State;
}

/** GDL's goals are whole numbers from 0 to 100. Anything else counts as the nearest of them, or as 0. */
export function scoreOf(goal: string): number {
  return Math.min(100, Math.max(0, Math.round(Number(goal)) || 0));
}

export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
