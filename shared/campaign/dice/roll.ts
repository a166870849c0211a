import type { Random } from '../../core/random.ts';
import {
  applyOperator,
  type Dice,
  isPool,
  leavesOf,
  MOST_EXPLOSIONS,
  type Pool,
  type Term,
  valueOfFace,
} from './terms.ts';

export interface Roll {
  total: number;
  /** Every die in the order of the notation. One that was not kept is negative, and a Fudge die shows 1 to 3. */
  faces: number[];
}

export interface ShownDie {
  /** As after the `d`. */
  sides: number | 'F';
  face: number;
  isKept: boolean;
}

export function rollDice(dice: Dice, random: Random): Roll {
  const faces: number[] = [];
  return { total: rollSum(dice, random, faces), faces };
}

/** The dice of a roll, for showing them. `faces` may have been cut short. */
export function diceShown({ terms }: Dice, faces: readonly number[]): ShownDie[] {
  const shown: ShownDie[] = [];
  for (const pool of leavesOf(terms).filter(isPool)) {
    for (let left = pool.count ?? 1; left > 0 && shown.length < faces.length; left--) {
      const face = faces[shown.length] ?? 0;
      const sides = pool.isFudge ? 'F' : pool.sides;
      shown.push({ sides, face: valueOfFace(pool, Math.abs(face)), isKept: face >= 0 });
      if (pool.explodes && face === pool.sides) left++;
    }
  }
  return shown;
}

function rollSum({ terms, multiplier }: Dice, random: Random, faces: number[]): number {
  let total = 0;
  for (const term of terms) total += term.sign * rollTerm(term, random, faces);
  return total * (multiplier?.factor ?? 1) + 0; // Adding zero turns -0 into 0.
}

function rollTerm(term: Term, random: Random, faces: number[]): number {
  if ('constant' in term) return term.constant;
  if ('inner' in term) return rollSum(term.inner, random, faces);
  if ('operator' in term)
    return applyOperator(
      term.operator,
      rollTerm(term.left, random, faces),
      rollTerm(term.right, random, faces),
    );
  let total = 0;
  for (const face of rollPool(term, random)) {
    faces.push(face);
    if (face > 0) total += valueOfFace(term, face);
  }
  return total;
}

function rollPool({ count, sides, keep, explodes }: Pool, random: Random): number[] {
  const faces: number[] = [];
  for (let left = count ?? 1; left > 0; left--) {
    let rolls = explodes ? MOST_EXPLOSIONS : 1;
    do faces.push(sides === 0 ? 0 : random.below(sides) + 1);
    while (--rolls > 0 && faces.at(-1) === sides);
  }
  if (!keep) return faces;
  const worstFirst = Uint32Array.from(faces).sort();
  if (keep.which === 'lowest') worstFirst.reverse();
  const dropped = new Map<number, number>();
  for (const face of worstFirst.subarray(0, faces.length - keep.count))
    dropped.set(face, (dropped.get(face) ?? 0) + 1);
  return faces.map((face) => {
    const left = dropped.get(face);
    if (!left) return face;
    dropped.set(face, left - 1);
    return 0 - face;
  });
}
