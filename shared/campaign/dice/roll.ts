import type { Random } from '../../core/random.ts';
import { type Dice, isPool, type Pool } from '../notation/dice.ts';

export interface Roll {
  total: number;
  /** Every die in the order of the notation. One that was not kept is negative. */
  faces: number[];
}

export function rollDice({ terms, multiplier }: Dice, random: Random): Roll {
  const faces: number[] = [];
  let total = 0;
  for (const term of terms) {
    if (!isPool(term)) total += term.sign * term.constant;
    else {
      for (const face of rollPool(term, random)) {
        faces.push(face);
        if (face > 0) total += term.sign * face;
      }
    }
  }
  return { total: total * (multiplier?.factor ?? 1) + 0, faces }; // Adding zero turns -0 into 0.
}

/** The dice of a roll with their sides, for showing them. `faces` may have been cut short. */
export function diceShown(
  { terms }: Dice,
  faces: readonly number[],
): { sides: number; face: number; isKept: boolean }[] {
  let next = 0;
  return terms
    .filter(isPool)
    .flatMap(({ count, sides }) =>
      faces
        .slice(next, (next += count ?? 1))
        .map((face) => ({ sides, face: Math.abs(face), isKept: face >= 0 })),
    );
}

function rollPool({ count, sides, keep }: Pool, random: Random): number[] {
  const faces: number[] = [];
  for (let left = count ?? 1; left > 0; left--) faces.push(sides === 0 ? 0 : random.below(sides) + 1);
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
