// [qty]dsides[+offset][xmultiplier], and our additions: sums, differences, and keeping some of the dice.
import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

export const MOST_DICE = 1_000_000;
const MOST_SIDES = 1_000_000_000;

export interface Pool {
  sign: 1 | -1;
  /** Null where it is left out, which is one die. */
  count: number | null;
  sides: number;
  /** How a hundred-sided die was written, if not as `d100`. */
  percent?: '%d' | 'd%';
  keep?: { which: 'highest' | 'lowest'; count: number };
}

export type Term = Pool | { sign: 1 | -1; constant: number };

export interface Dice {
  terms: Term[];
  /** It applies to the whole sum, wherever it stands. `after` counts the terms written before it. */
  multiplier?: { factor: number; after: number };
  /** As in `+4`. */
  leadingPlus?: true;
}

export const DICE: Notation<Dice> = {
  name: 'a dice roll',
  example: '2d6+3',
  scan: scanDice,
  write: writeDice,
};

export function isPool(term: Term): term is Pool {
  return 'sides' in term;
}

export function keptCount({ count, keep }: Pool): number {
  return keep?.count ?? count ?? 1;
}

export function countDice({ terms }: Dice): number {
  return terms.reduce((total, term) => total + (isPool(term) ? (term.count ?? 1) : 0), 0);
}

/** The order of working, where the notation hides it: `2d4x10+3` gives `(2d4+3)×10`. Otherwise null. */
export function readingOf({ terms, multiplier }: Dice): string | null {
  return multiplier && terms.length > 1 ? `(${writeDice({ terms })})×${multiplier.factor}` : null;
}

function scanDice(scanner: Scanner): Dice {
  const dice: Dice = { terms: [], ...(scanner.take('+') && { leadingPlus: true }) };
  let sign: 1 | -1 | null = !dice.leadingPlus && scanner.take('-') ? -1 : 1;
  let [count, reach] = [0, 0];
  for (; sign; sign = scanner.take('+') ? 1 : scanner.take('-') ? -1 : null) {
    const start = scanner.next();
    const term = scanTerm(scanner, sign);
    dice.terms.push(term);
    if (isPool(term) && (count += term.count ?? 1) > MOST_DICE)
      scanner.fail('at most 1,000,000 dice in all', start);
    if (!dice.multiplier && (scanner.take('x') || scanner.take('*') || scanner.take('×')))
      dice.multiplier = { factor: scanner.integer('the multiplier'), after: dice.terms.length };
    reach += isPool(term) ? keptCount(term) * term.sides : term.constant;
    if (!Number.isSafeInteger(reach * (dice.multiplier?.factor || 1)))
      scanner.fail('numbers small enough for an exact total', start);
  }
  if (scanner.sees(/[^)]/y)) scanner.fail(dice.multiplier ? '+, - or the end' : '+, -, x or the end');
  return dice;
}

function scanTerm(scanner: Scanner, sign: 1 | -1): Term {
  const count = scanner.optionalInteger('a number');
  const percent = scanner.take('%d') ? '%d' : scanner.take('d%') ? 'd%' : null;
  if (!percent && !scanner.take('d'))
    return { sign, constant: count ?? scanner.fail('a number, or dice such as 2d6') };
  const pool: Pool = percent
    ? { sign, count, sides: 100, percent }
    : { sign, count, sides: scanner.integer('the number of sides', 0, MOST_SIDES) };
  if (scanner.take('k')) {
    const which = scanner.oneOf(['h', 'l'], 'h for the highest or l for the lowest');
    const kept = scanner.integer('how many dice to keep', 0, count ?? 1);
    pool.keep = { which: which === 'h' ? 'highest' : 'lowest', count: kept };
  }
  return pool;
}

function writeDice({ terms, multiplier, leadingPlus }: Dice): string {
  const parts = terms.map((term, index) => {
    const sign = term.sign < 0 ? '-' : index > 0 || leadingPlus ? '+' : '';
    return sign + writeTerm(term) + (multiplier?.after === index + 1 ? `x${multiplier.factor}` : '');
  });
  return parts.join('');
}

function writeTerm(term: Term): string {
  if (!isPool(term)) return String(term.constant);
  const keep = term.keep ? `k${term.keep.which.charAt(0)}${term.keep.count}` : '';
  return `${term.count ?? ''}${term.percent ?? `d${term.sides}`}${keep}`;
}
