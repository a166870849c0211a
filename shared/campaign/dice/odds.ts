// The chance of every total, worked out rather than sampled.
import { sum } from '../../core/numbers.ts';
import { type Dice, isPool, keptCount, type Pool } from '../notation/dice.ts';
import { keepHighest } from './keep.ts';

export interface Odds {
  min: number;
  max: number;
  mean: number;
  /** The distance between neighbouring totals, which is the multiplier. */
  step: number;
  /** From `min` up. */
  chances: Float64Array;
}

const MOST_TOTALS = 1_000_000;
const MOST_STEPS = 50_000_000;

export const TOO_MANY_OUTCOMES =
  'These dice have too many outcomes to work out. The limit is a million totals, or about the work of 1000d100.';

/** Null if it would take too long. */
export function oddsOf(dice: Dice): Odds | null {
  const { min, max } = rangeOf(dice);
  const step = dice.multiplier?.factor ?? 1;
  if (min === max) return { min, max, mean: min, step, chances: Float64Array.of(1) };
  const pools = dice.terms.filter(isPool).filter((pool) => spanOf(pool) > 0);
  const span = sum(pools.map(spanOf));
  if (span >= MOST_TOTALS || sum(pools.map((pool) => stepsFor(pool, span))) > MOST_STEPS) return null;

  let chances = sumOfPlainDice(pools.filter(keepsAll));
  for (const pool of pools.filter((other) => !keepsAll(other))) {
    const kept = keepHighest(pool.count ?? 1, pool.sides, keptCount(pool));
    // The lowest dice mirror the highest, and so does taking away.
    chances = convolve(chances, (pool.keep?.which === 'lowest') === pool.sign > 0 ? kept.reverse() : kept);
  }
  const mean = pools.every(keepsAll)
    ? (min + max) / 2
    : min + step * chances.reduce((total, chance, index) => total + chance * index, 0);
  return { min, max, mean, step, chances };
}

export function rangeOf({ terms, multiplier }: Dice): { min: number; max: number } {
  let [min, max] = [0, 0];
  for (const term of terms) {
    const low = isPool(term) ? keptCount(term) * Math.min(term.sides, 1) : term.constant;
    const high = isPool(term) ? keptCount(term) * term.sides : term.constant;
    min += term.sign > 0 ? low : -high;
    max += term.sign > 0 ? high : -low;
  }
  const factor = multiplier?.factor ?? 1;
  return { min: min * factor + 0, max: max * factor + 0 }; // Adding zero turns -0 into 0.
}

/** Null only where dice are dropped and `oddsOf` gives up. */
export function meanOf(dice: Dice): number | null {
  const { min, max } = rangeOf(dice);
  return dice.terms.filter(isPool).every(keepsAll) ? (min + max) / 2 : (oddsOf(dice)?.mean ?? null);
}

export function chanceOfAtLeast({ min, step, chances }: Odds, total: number): number {
  return total <= min ? 1 : Math.min(1, sum(chances.subarray(Math.ceil((total - min) / (step || 1)))));
}

/** `16.7%`. Only what is certain or impossible is written as 100% or 0%. */
export function formatChance(chance: number, isSure = chance === 0 || chance === 1): string {
  if (!isSure && chance < 0.0001) return '<0.01%';
  if (!isSure && chance > 0.9999) return '>99.99%';
  return `${Number((chance * 100).toFixed(chance < 0.01 || chance > 0.99 ? 2 : 1))}%`;
}

function keepsAll(pool: Pool): boolean {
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
