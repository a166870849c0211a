import { applyOperator, type Dice, keptCount, type Term, valueOfFace } from './terms.ts';

/** Exploding dice make an end infinite. */
export interface Range {
  min: number;
  max: number;
}

export function rangeOf({ terms, multiplier }: Dice): Range {
  let [min, max] = [0, 0];
  for (const term of terms) {
    const own = rangeOfTerm(term);
    min += term.sign > 0 ? own.min : -own.max;
    max += term.sign > 0 ? own.max : -own.min;
  }
  const times = (end: number): number => applyOperator('x', end, multiplier?.factor ?? 1) + 0; // -0 becomes 0.
  return { min: times(min), max: times(max) };
}

/** `from 2 to 12`, or `from 3 up`. */
export function describeRange({ min, max }: Range): string {
  if (min === -Infinity) return max === Infinity ? 'without an end either way' : `from ${max} down`;
  return max === Infinity ? `from ${min} up` : `from ${min} to ${max}`;
}

function rangeOfTerm(term: Term): Range {
  if ('constant' in term) return { min: term.constant, max: term.constant };
  if ('inner' in term) return rangeOf(term.inner);
  if ('operator' in term) {
    const [left, right] = [rangeOfTerm(term.left), rangeOfTerm(term.right)];
    const corners = [left.min, left.max].flatMap((a) =>
      [right.min, right.max].map((b) => applyOperator(term.operator, a, b)),
    );
    return { min: Math.min(...corners), max: Math.max(...corners) };
  }
  const all = (face: number): number => applyOperator('x', keptCount(term), valueOfFace(term, face));
  return { min: all(Math.min(term.sides, 1)), max: all(term.explodes ? Infinity : term.sides) };
}
