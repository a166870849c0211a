// The chances of a sum of dice that do not explode, fast enough for hundreds of them.
import { sum } from '../../core/numbers.ts';
import { keepHighest } from './keep.ts';
import { keptCount, type Pool } from './terms.ts';

export const MOST_TOTALS = 1_000_000;

/** From the least total up. Null if they are too many, or `canAfford` refuses the steps that it would take. */
export function chancesOfPools(
  all: readonly Pool[],
  canAfford: (steps: number) => boolean,
): Float64Array | null {
  const pools = all.filter((pool) => spanOf(pool) > 0);
  const span = sum(pools.map(spanOf));
  if (span >= MOST_TOTALS || !canAfford(sum(pools.map((pool) => stepsFor(pool, span))))) return null;
  let chances = sumOfPlainDice(pools.filter(keepsAll));
  for (const pool of pools.filter((other) => !keepsAll(other))) {
    const kept = keepHighest(pool.count ?? 1, pool.sides, keptCount(pool));
    // The lowest dice mirror the highest, and so does taking away.
    chances = convolve(chances, (pool.keep?.which === 'lowest') === pool.sign > 0 ? kept.reverse() : kept);
  }
  return chances;
}

export function keepsAll(pool: Pool): boolean {
  return keptCount(pool) === (pool.count ?? 1);
}

function spanOf(pool: Pool): number {
  return keptCount(pool) * Math.max(0, pool.sides - 1);
}

function stepsFor(pool: Pool, span: number): number {
  const [kept, own] = [keptCount(pool), spanOf(pool)];
  return keepsAll(pool) ? (kept * span) / 2 : (pool.sides * kept * kept * own) / 4 + own * (span - own);
}

/**
 * Each die is a sliding window over the chances so far. Such sums are symmetric, so only the rising half is
 * worked out: there the window never shrinks, and rounding cannot swamp the tiny chances at the ends.
 */
function sumOfPlainDice(pools: readonly Pool[]): Float64Array {
  const size = sum(pools.map(spanOf)) + 1;
  let [before, after] = [new Float64Array(size), new Float64Array(size)];
  let last = 0;
  before[0] = 1;
  for (const { count, sides } of pools) {
    for (let left = count ?? 1; left > 0; left--) {
      last += sides - 1;
      for (let index = 0, window = 0; index <= last / 2; index++) {
        window += (before[index] ?? 0) - (index < sides ? 0 : (before[index - sides] ?? 0));
        after[index] = after[last - index] = window / sides;
      }
      [before, after] = [after, before];
    }
  }
  return before;
}

function convolve(first: Float64Array, second: Float64Array): Float64Array {
  const result = new Float64Array(first.length + second.length - 1);
  first.forEach((chance, offset) => {
    for (let index = 0; index < second.length; index++)
      result[offset + index] = (result[offset + index] ?? 0) + chance * (second[index] ?? 0);
  });
  return result;
}
