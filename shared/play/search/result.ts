export interface MoveReport {
  move: string;
  playouts: number;
  /** The sum of the role's scores over those playouts. */
  total: number;
  /** The role's score under best play, if the search has solved this move. */
  proven: number | null;
  /** In a puzzle, the score of the best line that is known, if it starts with this move. */
  reached?: number;
}

export interface SearchResult {
  playouts: number;
  /** For each role, every legal move in code-unit order. */
  moves: MoveReport[][];
}

export const BEST_SCORE = 100;

/** Adds up searches of one state. */
export function mergeResults(results: readonly SearchResult[]): SearchResult {
  return results.reduce((sum, result) => ({
    playouts: sum.playouts + result.playouts,
    moves: sum.moves.map((reports, role) =>
      reports.map((report, move) => add(report, result.moves[role]?.[move])),
    ),
  }));
}

export function expectedScore({ playouts, total, proven, reached }: MoveReport): number {
  return proven ?? reached ?? (playouts === 0 ? 0 : total / playouts);
}

/**
 * The most played of the open moves (in a puzzle, that of the best line), unless a solved one is sure to give
 * what that one only promises.
 */
export function bestMove({ moves }: SearchResult, role: number): MoveReport {
  const reports = (moves[role] ?? []).toSorted(
    (a, b) => (b.reached ?? 0) - (a.reached ?? 0) || b.playouts - a.playouts || b.total - a.total,
  );
  const open = reports.find(({ proven }) => proven === null);
  const [solved] = reports
    .filter(({ proven }) => proven !== null)
    .sort((a, b) => expectedScore(b) - expectedScore(a));
  const isSure = solved && open && solved.proven !== 0 && expectedScore(solved) >= expectedScore(open);
  const best = isSure ? solved : (open ?? solved);
  if (!best) throw new RangeError(`The search has no move for role ${role}.`);
  return best;
}

function add(report: MoveReport, other: MoveReport | undefined): MoveReport {
  if (other?.move !== report.move) throw new RangeError('These searches are of different states.');
  const reached = Math.max(report.reached ?? 0, other.reached ?? 0);
  return {
    move: report.move,
    playouts: report.playouts + other.playouts,
    total: report.total + other.total,
    proven: report.proven ?? other.proven,
    ...(reached > 0 && { reached }),
  };
}
