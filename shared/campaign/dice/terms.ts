// What a dice roll is made of. Its text is read and written in notation/dice.ts.
import { sum } from '../../core/numbers.ts';

export const MOST_DICE = 1_000_000;
/** How often one exploding die is rolled at most. No die of two sides or more will ever get there. */
export const MOST_EXPLOSIONS = 100;

export type Sign = 1 | -1;

export interface Pool {
  sign: Sign;
  /** Null where it is left out, which is one die. */
  count: number | null;
  sides: number;
  /** How a hundred-sided die was written, if not as `d100`. */
  percent?: '%d' | 'd%';
  /** `dF`: three sides, which count as -1, 0 and 1. */
  isFudge?: true;
  /** `!`: a die that shows its highest face is rolled again, and added. */
  explodes?: true;
  /** `isDrop` if it was written as the dice that are left out, as in `4d6dl1`. */
  keep?: { which: 'highest' | 'lowest'; count: number; isDrop?: true };
}

export interface Constant {
  sign: Sign;
  constant: number;
}

export interface Bracket {
  sign: Sign;
  inner: Dice;
}

/** A division rounds down. The sign applies to the result. */
export interface Operation {
  sign: Sign;
  left: Term;
  operator: 'x' | '/';
  right: Term;
}

export type Term = Pool | Constant | Bracket | Operation;

export interface Dice {
  terms: Term[];
  /** Arana's: it applies to the whole sum, wherever it stands. `after` counts the terms written before it. */
  multiplier?: { factor: number; after: number };
  /** As in `+4`. */
  leadingPlus?: true;
}

export function isPool(term: Term): term is Pool {
  return 'sides' in term;
}

export function keptCount({ count, keep }: Pool): number {
  return keep?.count ?? count ?? 1;
}

/** What a face counts as. */
export function valueOfFace({ isFudge }: Pool, face: number): number {
  return isFudge ? face - 2 : face;
}

export function applyOperator(operator: Operation['operator'], left: number, right: number): number {
  // Nothing times the endless top of an exploding die is nothing.
  return operator === '/' ? Math.floor(left / right) : left && right && left * right;
}

/** The dice and the numbers, also those inside brackets, in the order in which they are written. */
export function leavesOf(terms: readonly Term[]): (Pool | Constant)[] {
  return terms.flatMap((term) => {
    if ('inner' in term) return leavesOf(term.inner.terms);
    return 'operator' in term ? leavesOf([term.left, term.right]) : term;
  });
}

/** Before any explodes. */
export function countDice({ terms }: Dice): number {
  return sum(leavesOf(terms).map((leaf) => (isPool(leaf) ? (leaf.count ?? 1) : 0)));
}

/** How much work one roll is, for limits on many rolls. */
export function effortOf(dice: Dice): number {
  return Math.max(countDice(dice), leavesOf(dice.terms).length);
}
