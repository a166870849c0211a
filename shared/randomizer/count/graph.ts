// All demands at once: a layer of states for each group, and an edge for each number of items taken from it.
// It needs no big integers, so a set of demands that is too large is found out before the dear part begins.
import type { Group } from './groups.ts';
import { DEAD, type Move, TooLarge } from './tracker.ts';

const MOST_STATES_IN_LAYER = 40_000;

export interface Layer<Item> {
  items: Item[];
  /** Taking more items than this leads where taking this many does. */
  reach: number;
  /** The state in the next layer, or DEAD, at `state * (reach + 1) + taken`. */
  edges: Int32Array;
}

/** The first layer has one state, and the last leads to one, in which every demand holds. */
export function buildLayers<Item>(
  groups: readonly Group<Item>[],
  trackers: readonly Move[][],
  size: number,
  mostEdges: number,
): Layer<Item>[] {
  // A state's key has a digit for each demand. `fewest` is how few items can lead to it.
  let states = { keys: [0], fewest: [0] };
  let edgeCount = 0;

  return groups.map(({ items }, at) => {
    const moves = trackers
      .flatMap((tracker) => tracker[at] ?? [])
      .filter(({ table, statesBefore }) => table !== null || statesBefore > 1);
    const reach = Math.max(0, ...moves.map((move) => move.reach));
    const { keys, fewest } = states;
    edgeCount += keys.length * (reach + 1);
    const keySpace = moves.reduce((product, move) => product * move.statesAfter, 1);
    if (edgeCount > mostEdges || keys.length > MOST_STATES_IN_LAYER || keySpace > Number.MAX_SAFE_INTEGER) {
      throw new TooLarge();
    }

    const edges = new Int32Array(keys.length * (reach + 1)).fill(DEAD);
    const found = new Map<number, number>();
    states = { keys: [], fewest: [] };
    for (let state = 0; state < keys.length; state++) {
      const before = fewest[state] ?? 0;
      for (let taken = 0; taken <= Math.min(reach, size - before); taken++) {
        const key = follow(keys[state] ?? 0, moves, taken);
        if (key === DEAD) continue;
        let target = found.get(key);
        if (target === undefined) found.set(key, (target = states.keys.push(key) - 1));
        states.fewest[target] = Math.min(states.fewest[target] ?? size, before + taken);
        edges[state * (reach + 1) + taken] = target;
      }
    }
    return { items, reach, edges };
  });
}

function follow(key: number, moves: readonly Move[], taken: number): number {
  let rest = key;
  let next = 0;
  let place = 1;
  for (const { statesBefore, statesAfter, reach, table } of moves) {
    const above = Math.floor(rest / statesBefore);
    const state = rest - above * statesBefore;
    const after = table ? (table[state * (reach + 1) + Math.min(taken, reach)] ?? DEAD) : state;
    if (after === DEAD) return DEAD;
    rest = above;
    next += after * place;
    place *= statesAfter;
  }
  return next;
}
