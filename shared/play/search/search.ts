// Monte Carlo tree search that also solves what it can. One search serves every role.
import type { Engine, State } from '../engine/game.ts';
import { playOut, quickRandom } from '../engine/playouts.ts';
import { knownLead, rememberLine } from './lines.ts';
import { BEST_SCORE, type SearchResult } from './result.ts';
import { Tree } from './tree.ts';

/** With a number of playouts, the same searches on a new engine of the same kind give the same results. */
export type SearchOptions = { seed: number; isStopped?: () => boolean } & (
  { playouts: number } | { ms: number }
);

/** A batch learns nothing from itself, so it is kept small beside what is already known. */
const [FIRST_BATCH, BATCH_SHARE] = [16, 1 / 4];

/** Ends early if the state is solved, no role has a choice, or `isStopped` says so. Every legal move gets a report. */
export function search(engine: Engine, state: State, options: SearchOptions): SearchResult {
  const deadline = 'ms' in options ? performance.now() + options.ms : Infinity;
  const isStopped = (): boolean => performance.now() > deadline || options.isStopped?.() === true;
  const legal = engine.game.legal(state);
  const counts = legal.map(({ length }) => length);
  const isSettled = counts.every((count) => count <= 1) || knownLead(engine, state)?.score === BEST_SCORE;
  const wanted = isSettled ? 0 : 'playouts' in options ? options.playouts : Infinity;
  const random = quickRandom(options.seed);
  const tree = new Tree(engine, counts, random);

  let playouts = 0;
  while (playouts < wanted && !tree.root.outcome && tree.bestLine.score < BEST_SCORE) {
    const size = Math.max(FIRST_BATCH, Math.floor(playouts * BATCH_SHARE));
    const lanes = Math.min(engine.machine.lanes, wanted - playouts, size);
    tree.begin(lanes);
    if (!playOut(engine, { state, lanes, random, isStopped, guide: tree }).finished) {
      tree.abandon();
      break;
    }
    tree.learn();
    playouts += lanes;
  }

  rememberLine(engine, state, tree.bestLine);
  const lead = knownLead(engine, state);
  const moves = tree.root.choices.map(({ visits, totals, proven }, role) =>
    (legal[role] ?? []).map((move, index) => ({
      move,
      playouts: visits[index] ?? 0,
      total: totals[index] ?? 0,
      proven: proven?.[index] ?? (lead?.move === move && lead.score === BEST_SCORE ? BEST_SCORE : null),
      ...(lead?.move === move && { reached: lead.score }),
    })),
  );
  return { playouts, moves };
}
