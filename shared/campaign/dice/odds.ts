// The chance of every total, worked out rather than sampled.
import { sum } from '../../core/numbers.ts';
import { chancesOfPools, keepsAll, MOST_TOTALS } from './pools.ts';
import { type Range, rangeOf } from './range.ts';
import { applyOperator, type Dice, isPool, type Pool, type Term } from './terms.ts';

/** The chances of `first`, `first + step` and so on. */
interface Distribution {
  first: number;
  step: number;
  chances: Float64Array;
}

/** Where dice explode, the chances stop where they become negligible. */
export interface Odds extends Range, Distribution {
  mean: number;
}

const MOST_STEPS = 50_000_000;
/** Pairing two totals costs about as much as this many steps of adding a plain die. */
const STEPS_PER_PAIR = 20;
const NEGLIGIBLE = 1e-18;

export const TOO_MANY_OUTCOMES =
  'These dice have too many outcomes to work out. The limit is a million totals, or about the work of 1000d100.';

/** Null if it would take too long. */
export function oddsOf(dice: Dice): Odds | null {
  const { min, max } = rangeOf(dice);
  const found = min === max ? certain(min) : new Calculation().sum(dice);
  if (!found) return null;
  if (isSymmetric(dice)) return { min, max, mean: (min + max) / 2, ...found };
  const mean = found.first + found.step * sum(found.chances.map((chance, index) => chance * index));
  return { min, max, mean: Number.isFinite(max - min) ? mean : Number(mean.toPrecision(12)), ...found };
}

/** Whether the mean is halfway between the ends, so that it needs no odds. */
export function isSymmetric({ terms }: Dice): boolean {
  return terms.every((term) => isPlain(term) && (!isPool(term) || keepsAll(term)));
}

export function chanceOfAtLeast({ first, step, chances }: Odds, total: number): number {
  return total <= first ? 1 : Math.min(1, sum(chances.subarray(Math.ceil((total - first) / step))));
}

/** The totals that can come up, lowest first. */
export function outcomesOf({ first, step, chances }: Distribution): { value: number; chance: number }[] {
  // A zero at either end is a chance too small for a number to hold; one between others is a gap.
  const [from, to] = [chances.findIndex(Boolean), chances.findLastIndex(Boolean)];
  return Array.from(chances, (chance, index) => ({ value: first + index * step, chance })).filter(
    ({ chance }, index) => chance > 0 || index < from || index > to,
  );
}

/** `16.7%`. Only what is certain or impossible is written as 100% or 0%. */
export function formatChance(chance: number, isSure = chance === 0 || chance === 1): string {
  if (!isSure && chance < 0.0001) return '<0.01%';
  if (!isSure && chance > 0.9999) return '>99.99%';
  return `${Number((chance * 100).toFixed(chance < 0.01 || chance > 0.99 ? 2 : 1))}%`;
}

/** Each method gives null once the work has passed the limit. */
class Calculation {
  #steps = 0;

  sum({ terms, multiplier }: Dice): Distribution | null {
    const plain = terms.filter(isPlain);
    const chances = chancesOfPools(plain.filter(isPool), (steps) => this.#canAfford(steps));
    let all = chances && { first: rangeOf({ terms: plain }).min, step: 1, chances };
    for (const term of terms.filter((other) => !isPlain(other)))
      all = all && this.#combine(all, this.#term(term), (a, b) => a + term.sign * b);
    const factor = multiplier?.factor ?? 1;
    if (factor === 0) return certain(0);
    return all && { ...all, first: all.first * factor + 0, step: all.step * factor };
  }

  /** Without its sign. */
  #term(term: Term): Distribution | null {
    if ('inner' in term) return this.sum(term.inner);
    if ('operator' in term)
      return this.#combine(this.#term(term.left), this.#term(term.right), (a, b) =>
        applyOperator(term.operator, a, b),
      );
    return isPool(term) && term.explodes
      ? this.#exploding(term)
      : this.sum({ terms: [{ ...term, sign: 1 }] });
  }

  #exploding({ count, sides }: Pool): Distribution | null {
    const length = sides * Math.ceil(Math.log(NEGLIGIBLE) / -Math.log(sides));
    if (length > MOST_TOTALS || !this.#canAfford(length)) return null;
    // No total is a multiple of the sides, since the die would have gone on from there.
    const chances = Float64Array.from({ length }, (_, index) =>
      (index + 1) % sides === 0 ? 0 : sides ** -Math.ceil((index + 1) / sides),
    );
    let all: Distribution | null = certain(0);
    for (let left = count ?? 1; all && left > 0; left--) {
      all = this.#combine(all, { first: 1, step: 1, chances }, (a, b) => a + b);
      if (all)
        all.chances = all.chances.subarray(0, all.chances.findLastIndex((one) => one >= NEGLIGIBLE) + 1);
    }
    return all;
  }

  #combine(
    a: Distribution | null,
    b: Distribution | null,
    totalOf: (a: number, b: number) => number,
  ): Distribution | null {
    if (!a || !b || !this.#canAfford(a.chances.length * b.chances.length * STEPS_PER_PAIR)) return null;
    const [totals, others] = [new Map<number, number>(), outcomesOf(b)];
    for (const one of outcomesOf(a)) {
      for (const other of others) {
        const total = totalOf(one.value, other.value) + 0;
        totals.set(total, (totals.get(total) ?? 0) + one.chance * other.chance);
      }
    }
    const values = Float64Array.from(totals.keys()).sort();
    const [first = 0, last = 0] = [values[0], values.at(-1)];
    const step = values.reduce((common, value) => greatestDivisor(common, value - first), 0) || 1;
    if ((last - first) / step >= MOST_TOTALS) return null;
    const chances = new Float64Array((last - first) / step + 1);
    for (const [total, chance] of totals) chances[(total - first) / step] = chance;
    return { first, step, chances };
  }

  #canAfford(steps: number): boolean {
    return (this.#steps += steps) <= MOST_STEPS;
  }
}

function isPlain(term: Term): boolean {
  return 'constant' in term || (isPool(term) && !term.explodes);
}

function certain(total: number): Distribution {
  return { first: total, step: 1, chances: Float64Array.of(1) };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
