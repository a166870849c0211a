// Monte Carlo tree search that also solves what it can. One search serves every role.
import type { Engine, State } from '../engine/game.ts';
import { playOut, quickRandom } from '../engine/playouts.ts';
import type { SearchResult } from './result.ts';
import { Tree } from './tree.ts';

/** With a number of playouts, the same seed and engine always give the same result. */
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
  const wanted = counts.every((count) => count <= 1)
    ? 0
    : 'playouts' in options
      ? options.playouts
      : Infinity;
  const random = quickRandom(options.seed);
  const tree = new Tree(engine, counts, random);

  let playouts = 0;
  while (playouts < wanted && !tree.root.outcome) {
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

  const moves = tree.root.choices.map(({ visits, totals, proven }, role) =>
    (legal[role] ?? []).map((move, index) => ({
      move,
      playouts: visits[index] ?? 0,
      total: totals[index] ?? 0,
      proven: proven?.[index] ?? null,
    })),
  );
  return { playouts, moves };
}
