// What a click on a board means, for a package's board and for the automatic one alike.

/** A legal move as it lies on the board: the cell that it starts from, and those that it goes to. */
export interface Placed<Cell = unknown> {
  source: Cell;
  targets: readonly Cell[];
}

export interface Selection<Move> {
  /** The moves that the clicks so far may mean. */
  candidates: readonly Move[];
  /** The one that Enter would play. */
  chosen?: Move;
  /** Whether it is to be played at once. */
  isFinal: boolean;
}

export const NOTHING: Selection<never> = { candidates: [], isFinal: false };

/**
 * A cell with one move that goes nowhere plays it. Otherwise a first click picks the piece, and a
 * second its target. Moves that no click tells apart are gone through by clicking again.
 */
export function resolveClick<Cell, Move extends Placed<Cell>>(
  moves: readonly Move[],
  before: Selection<Move>,
  cell: Cell | undefined,
): Selection<Move> {
  if (cell === undefined) return NOTHING;
  const reaching = before.candidates.filter(({ targets }) => targets.includes(cell));
  if (reaching.length > 0) return narrowed(reaching, before);

  const starting = moves.filter(({ source }) => source === cell);
  if (starting.length === 0) return NOTHING;
  const hasTargets = starting.some(({ targets }) => targets.length > 0);
  if (!hasTargets) return narrowed(starting, before);
  const isAgain = before.candidates[0]?.source === cell;
  const chosen = isAgain || starting.length === 1 ? after(starting, before.chosen) : undefined;
  return { candidates: starting, chosen, isFinal: false };
}

function narrowed<Move>(candidates: readonly Move[], before: Selection<Move>): Selection<Move> {
  return { candidates, chosen: after(candidates, before.chosen), isFinal: candidates.length === 1 };
}

function after<Move>(moves: readonly Move[], current: Move | undefined): Move | undefined {
  return moves[(moves.findIndex((move) => move === current) + 1) % moves.length];
}
