// What each type of calc makes of its variables.
import { sum } from '../core/numbers.ts';
import type { Award, Calc } from './module.ts';

/** The sum of some of one player's variables. */
export type ValueOf = (names: readonly string[]) => number;

export interface Outcome {
  points: number;
  note?: string;
}

/** `field` has the `var1` of every player whom the calc is switched on for. Only a rank looks at it. */
export function calculate(calc: Calc, valueOf: ValueOf, field: readonly number[]): Outcome {
  const first = valueOf(calc.var1);
  switch (calc.type) {
    case 'bracket':
      return { points: calc.brackets.find(({ low, high }) => low <= first && first <= high)?.points ?? 0 };
    case 'multiplyAdd':
    case 'divideAdd': {
      const second = typeof calc.operand === 'number' ? calc.operand : valueOf(calc.operand);
      if (calc.type === 'multiplyAdd') return { points: tidy(first * second) };
      if (second === 0) return { points: 0, note: 'Dividing by zero gives 0.' };
      const quotient = tidy(first / second);
      return { points: tidy(Math.trunc(quotient) + (calc.roundDown || Number.isInteger(quotient) ? 0 : 1)) };
    }
    case 'min':
    case 'max': {
      const values = calc.var1.map((name) => valueOf([name]));
      return { points: values.reduce((a, b) => Math[calc.type](a, b), calc.fixed ?? values[0] ?? 0) };
    }
    case 'rank': {
      const { place, level } = standingIn(calc, first, field) ?? { place: 0, level: 0 };
      if (level === 0) return { points: 0 };
      if (level === 1 || calc.ties === 'full') return { points: calc.points[place - 1] ?? 0 };
      if (calc.ties === 'split') return { points: tidy(Math.trunc((calc.points[place - 1] ?? 0) / level)) };
      return { points: tidy(Math.floor(sum(calc.points.slice(place - 1, place - 1 + level)) / level)) };
    }
    case 'sets': {
      const counts = calc.var1.map((name) => valueOf([name]));
      return {
        points: pointsForSets(placeWilds(counts, valueOf(calc.wild ?? []), calc.setBonus), calc.setBonus),
      };
    }
  }
}

/**
 * A player's place in an award, and how many are level there. Null if they take none, as nobody does
 * while all have 0: that is how an award looks that is not in this game, or not yet entered.
 */
export function standingIn(
  { atLeast = -Infinity, lowestWins }: Award,
  value: number,
  field: readonly number[],
): { place: number; level: number } | null {
  if (value < atLeast || field.every((other) => other === 0)) return null;
  const ahead = field.filter((other) => other >= atLeast && (lowestWins ? other < value : other > value));
  return { place: ahead.length + 1, level: field.filter((other) => other === value).length };
}

/**
 * The counts after the wild symbols have gone where they score most. Whatever is not needed for sets
 * belongs on the largest count. The score is convex in the number of sets between one count and the
 * next, so only those counts and the most sets possible need to be tried.
 */
export function placeWilds(counts: readonly number[], wilds: number, setBonus: number): number[] {
  if (wilds <= 0 || counts.length === 0) return [...counts];
  const sorted = counts.toSorted((a, b) => a - b);
  let pool = wilds;
  const mostSets = least(sorted.map((count, index) => Math.floor((pool += count) / (index + 1))));
  const largest = counts.indexOf(sorted.at(-1) ?? 0);
  return [mostSets, ...new Set(sorted.filter((count) => count < mostSets))]
    .map((sets) => {
      const raised = counts.map((count) => Math.max(count, sets));
      return raised.with(largest, (raised[largest] ?? 0) + wilds - (sum(raised) - sum(counts)));
    })
    .reduce((best, other) => (pointsForSets(other, setBonus) > pointsForSets(best, setBonus) ? other : best));
}

export function completeSets(counts: readonly number[]): number {
  return counts.length === 0 ? 0 : Math.max(0, least(counts));
}

function pointsForSets(counts: readonly number[], setBonus: number): number {
  return tidy(sum(counts.map((count) => count ** 2)) + completeSets(counts) * setBonus);
}

function least(values: readonly number[]): number {
  return values.reduce((a, b) => Math.min(a, b));
}

/** Rounds away the noise of binary fractions, so that 0.1 + 0.2 is 0.3, and turns -0 into 0. */
export function tidy(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toFixed(9))) + 0;
}
