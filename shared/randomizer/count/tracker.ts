// One demand, followed from group to group. A state is what must be remembered of the items taken so far.
import { type Demand, type Group, reachOf } from './groups.ts';

/** The demands cannot be counted in a reasonable time. */
export class TooLarge extends Error {}

export const DEAD = -1;
const MOST_STATES = 20_000;

/** What a demand does at one group. */
export interface Move {
  statesBefore: number;
  statesAfter: number;
  /** Taking more items than this does the same as taking this many. Zero if the group does not concern it. */
  reach: number;
  /** The next state, or DEAD, at `state * (reach + 1) + taken`. Null if the state stays. */
  table: number[] | null;
}

/** The count for each limit, or DEAD where it has failed. Empty once the demand holds whatever follows. */
type Counts = number[];

/** A move for each group, or null if the demand cannot be met at all. */
export function track<Item>(
  demand: Demand<Item>,
  groups: readonly Group<Item>[],
  size: number,
): Move[] | null {
  const ahead = demand.map((limit) =>
    groups.reduce((total, { items, passes }) => total + (passes.has(limit) ? items.length : 0), 0),
  );

  const judge = (counts: Counts): Counts | null => {
    if (counts.length === 0) return counts;
    const judged: Counts = [];
    for (const [index, { min, max }] of demand.entries()) {
      const count = counts[index] ?? DEAD;
      const most = Math.min(size, count + (ahead[index] ?? 0));
      const hasFailed = count === DEAD || count > max || most < min;
      if (!hasFailed && count >= min && most <= max) return [];
      judged.push(hasFailed ? DEAD : count);
    }
    return judged.every((count) => count === DEAD) ? null : judged;
  };

  const start = judge(demand.map(() => 0));
  if (!start) return null;
  let states = [start];

  return groups.map(({ items, passes }): Move => {
    const statesBefore = states.length;
    const inside = demand.map((limit) => passes.has(limit));
    if (!inside.includes(true)) return { statesBefore, statesAfter: statesBefore, reach: 0, table: null };

    let reach = 0;
    for (const [index, limit] of demand.entries()) {
      if (!inside[index]) continue;
      ahead[index] = (ahead[index] ?? 0) - items.length;
      reach = Math.max(reach, Math.min(items.length, reachOf(limit, size)));
    }
    const found = new Map<string, number>();
    const next: Counts[] = [];
    const table: number[] = [];
    for (const counts of states) {
      for (let taken = 0; taken <= reach; taken++) {
        const after = judge(counts.map((count, i) => (inside[i] && count !== DEAD ? count + taken : count)));
        const key = after?.join() ?? 'dead';
        if (!found.has(key)) found.set(key, after ? next.push(after) - 1 : DEAD);
        table.push(found.get(key) ?? DEAD);
      }
    }
    if (next.length > MOST_STATES) throw new TooLarge();
    states = next;
    return { statesBefore, statesAfter: next.length, reach, table };
  });
}
