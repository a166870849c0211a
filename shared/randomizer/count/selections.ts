// Counts the selections that meet a set of demands, exactly, and draws one with the same chance as any other.
//
// For each state of the graph we need the ways to finish with 0, 1, 2... more items. That list is a polynomial, kept
// as the digits of one big integer, so that passing a whole group is one multiplication. A draw takes a number below
// the total and walks down the graph to the selection that has this number. Nothing is tried and thrown away.
import { sum } from '../../core/numbers.ts';
import { belowBig, type Random, sample } from '../../core/random.ts';
import { buildLayers, type Layer } from './graph.ts';
import { type Demand, groupItems } from './groups.ts';
import { DEAD, track } from './tracker.ts';

/** About two seconds of work, for polynomials of the usual size. */
const MOST_EDGES = 4_000_000;
const USUAL_BITS = 800;

export interface Selections<Item> {
  possible: bigint;
  /** Null if there is none. */
  draw(random: Random): Item[] | null;
}

export const NO_SELECTIONS: Selections<never> = { possible: 0n, draw: () => null };

/** Selections of `size` items that have all of `kept` and the rest from `pool`. Throws TooLarge. */
export function countSelections<Item>(
  kept: readonly Item[],
  pool: readonly Item[],
  wholeSize: number,
  wholeDemands: readonly Demand<Item>[],
): Selections<Item> {
  const size = wholeSize - kept.length;
  if (size < 0 || size > pool.length) return NO_SELECTIONS;
  const demands = wholeDemands
    .map((demand) =>
      demand.map((limit) => {
        const met = sum(kept.filter(limit.test).map((item) => limit.weight?.(item) ?? 1));
        return { ...limit, min: limit.min - met, max: limit.max - met };
      }),
    )
    .filter((demand) => !demand.some(({ min, max, weight }) => !weight && min <= 0 && max >= size));

  const { free, groups } = groupItems(pool, demands, size);
  const trackers = demands.map((demand) => track(demand, groups, size));
  if (!trackers.every((tracker) => tracker !== null)) return NO_SELECTIONS;

  const ruled = pool.length - free.length;
  const degree = Math.min(size, ruled);
  const digitBits = binomial(ruled, Math.min(degree, ruled >> 1)).toString(2).length;
  const edgeCost = Math.max(1, (digitBits * (degree + 1)) / USUAL_BITS) ** 1.5;
  const layers = buildLayers(groups, trackers, size, MOST_EDGES / edgeCost);
  const stages = countBackwards(layers, degree, digitBits);
  const digit = (ways: bigint | undefined, items: number): bigint =>
    BigInt.asUintN(digitBits, (ways ?? 0n) >> BigInt(items * digitBits));

  // By how many items come from the groups, the rest being free ones.
  const freeChoices = binomials(free.length, size - degree, size).reverse();
  const shares = freeChoices.map((choices, items) => choices * digit(stages[0]?.before[0] ?? 1n, items));
  const possible = shares.reduce((total, share) => total + share, 0n);
  if (possible === 0n) return NO_SELECTIONS;

  const draw = (random: Random): Item[] => {
    let rank = belowBig(random, possible);
    let left = 0;
    for (; rank >= (shares[left] ?? 0n); left++) rank -= shares[left] ?? 0n;
    rank /= freeChoices[left] ?? 1n;
    const chosen = [...kept, ...sample(random, free, size - left)];

    let state = 0;
    for (const { items, reach, edges, choices, after } of stages) {
      if (left === 0) break;
      for (const [taken, ways] of choices.entries()) {
        const target = edges[state * (reach + 1) + Math.min(taken, reach)] ?? DEAD;
        const share = target === DEAD ? 0n : ways * digit(after[target], left - taken);
        if (rank >= share) {
          rank -= share;
          continue;
        }
        if (taken > 0) for (const item of sample(random, items, taken)) chosen.push(item);
        [rank, state, left] = [rank / ways, target, left - taken];
        break;
      }
    }
    return chosen;
  };
  return { possible, draw };
}

interface Stage<Item> extends Layer<Item> {
  /** The ways to take 0, 1, 2... of its items. */
  choices: bigint[];
  /** The polynomial of each state, on either side of the layer. */
  before: bigint[];
  after: bigint[];
}

function countBackwards<Item>(layers: Layer<Item>[], degree: number, digitBits: number): Stage<Item>[] {
  const allBits = digitBits * (degree + 1);
  const stages: Stage<Item>[] = [];
  let after = [1n];
  for (const layer of layers.toReversed()) {
    const { items, reach, edges } = layer;
    const choices = binomials(items.length, 0, Math.min(items.length, degree));
    const before = new Array<bigint>(edges.length / (reach + 1)).fill(0n);
    for (let taken = 0; taken <= reach; taken++) {
      const factor = choices
        .slice(taken, taken < reach ? taken + 1 : undefined)
        .reduceRight((higher, ways) => (higher << BigInt(digitBits)) + ways, 0n);
      const shift = BigInt(taken * digitBits);
      // Many states lead to the same one.
      const products = factor === 1n && taken === 0 ? after : new Array<bigint | undefined>(after.length);
      for (let state = 0; state < before.length; state++) {
        const target = edges[state * (reach + 1) + taken] ?? DEAD;
        if (target === DEAD) continue;
        const ways = (products[target] ??= BigInt.asUintN(
          allBits,
          ((after[target] ?? 0n) * factor) << shift,
        ));
        const sum = before[state];
        before[state] = sum ? sum + ways : ways;
      }
    }
    stages.push({ ...layer, choices, before, after });
    after = before;
  }
  return stages.reverse();
}

export function binomial(n: number, k: number): bigint {
  if (k < 0 || k > n) return 0n;
  let result = 1n;
  for (let i = 1; i <= Math.min(k, n - k); i++) result = (result * BigInt(n - i + 1)) / BigInt(i);
  return result;
}

/** `n` choose `from`, and so on up to `n` choose `to`. */
function binomials(n: number, from: number, to: number): bigint[] {
  const row = [binomial(n, from)];
  for (let k = from + 1; k <= to; k++) row.push(((row.at(-1) ?? 0n) * BigInt(n - k + 1)) / BigInt(k));
  return row;
}
