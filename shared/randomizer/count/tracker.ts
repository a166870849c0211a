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

/** The count for each limit, or null where it has failed. Empty once the demand holds whatever follows. */
type Counts = (number | null)[];

/** A move for each group, or null if the demand cannot be met at all. */
export function track<Item>(
  demand: Demand<Item>,
  groups: readonly Group<Item>[],
  size: number,
): Move[] | null {
  /** What one item of a group adds to each limit. */
  const weightsOf = ({ items, passes }: Group<Item>): number[] =>
    demand.map((limit) => (passes.has(limit) ? (limit.weight?.(items[0] as Item) ?? 1) : 0));
  // The most that the groups still to come can add to each limit, and take from it.
  const ahead = demand.map(() => ({ gain: 0, loss: 0 }));
  const addAhead = (weights: number[], items: number): void => {
    for (const [index, room] of ahead.entries()) {
      const weight = weights[index] ?? 0;
      room[weight > 0 ? 'gain' : 'loss'] += Math.abs(weight) * items;
    }
  };
  for (const group of groups) addAhead(weightsOf(group), group.items.length);

  const judge = (counts: Counts): Counts | null => {
    if (counts.length === 0) return counts;
    const judged: Counts = [];
    for (const [index, { min, max, weight }] of demand.entries()) {
      const count = counts[index] ?? null;
      const least = (count ?? 0) - (ahead[index]?.loss ?? 0);
      const most = Math.min(weight ? Infinity : size, (count ?? 0) + (ahead[index]?.gain ?? 0));
      const hasFailed = count === null || least > max || most < min;
      if (!hasFailed && least >= min && most <= max) return [];
      judged.push(hasFailed ? null : count);
    }
    return judged.every((count) => count === null) ? null : judged;
  };

  const start = judge(demand.map(() => 0));
  if (!start) return null;
  let states = [start];

  return groups.map((group): Move => {
    const statesBefore = states.length;
    const inside = demand.filter((limit) => group.passes.has(limit));
    if (inside.length === 0) return { statesBefore, statesAfter: statesBefore, reach: 0, table: null };

    const weights = weightsOf(group);
    addAhead(weights, -group.items.length);
    const reach = Math.min(group.items.length, Math.max(...inside.map((limit) => reachOf(limit, size))));
    const found = new Map<string, number>();
    const next: Counts[] = [];
    const table: number[] = [];
    for (const counts of states) {
      for (let taken = 0; taken <= reach; taken++) {
        const after = judge(
          counts.map((count, i) => (count === null ? null : count + taken * (weights[i] ?? 0))),
        );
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
