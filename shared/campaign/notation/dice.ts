// Arana's [qty]dsides[+offset][xmultiplier], and what other rollers add to it.
import { LIMITS } from '../../core/limits.ts';
import {
  type Dice,
  isPool,
  keptCount,
  MOST_DICE,
  MOST_EXPLOSIONS,
  type Operation,
  type Pool,
  type Sign,
  type Term,
} from '../dice/terms.ts';
import { writeDice } from '../dice/write.ts';
import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

const MOST_SIDES = 1_000_000_000;
const TOO_LARGE = 'numbers small enough for an exact total';

export const DICE: Notation<Dice> = {
  name: 'a dice roll',
  example: '2d6+3',
  scan: (scanner) => new DiceReader(scanner).sum(),
  write: writeDice,
};

class DiceReader {
  readonly #scanner: Scanner;
  #dice = 0;
  #operations = 0;

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  /**
   * With one plain multiplier, it is read as Arana does: the multiplier comes last. With a bracket, a division or
   * dice after the x, it is no notation of Arana's, and x and / come before + and -.
   */
  sum(): Dice {
    const scanner = this.#scanner;
    const dice: Dice = { terms: [], ...(scanner.take('+') && { leadingPlus: true }) };
    const [starts, operatorsAt]: [number[], number[]] = [[], []];
    let sign: Sign | null = !dice.leadingPlus && scanner.take('-') ? -1 : 1;
    for (; sign; sign = scanner.take('+') ? 1 : scanner.take('-') ? -1 : null) {
      starts.push(scanner.next());
      dice.terms.push(Object.assign(this.#product(operatorsAt), { sign }));
    }
    if (operatorsAt.length > 0 && dice.terms.every(isAranas)) {
      if (operatorsAt.length > 1)
        scanner.fail('+, - or the end (a second multiplier needs brackets)', operatorsAt[1]);
      moveMultiplierLast(dice);
    }
    let reach = 0;
    for (const [index, term] of dice.terms.entries()) {
      const factor = dice.multiplier && dice.multiplier.after <= index + 1 ? dice.multiplier.factor : 1;
      if (!Number.isSafeInteger((reach += reachOf(term)) * (factor || 1)))
        scanner.fail(TOO_LARGE, starts[index]);
    }
    if (scanner.sees(/[^)]/y)) scanner.fail(dice.multiplier ? '+, - or the end' : '+, -, x or the end');
    return dice;
  }

  #product(operatorsAt: number[]): Term {
    const scanner = this.#scanner;
    let left = this.#factor('a number, or dice such as 2d6');
    while (scanner.sees(/[x*×/÷]/y)) {
      operatorsAt.push(scanner.at);
      this.#countOperation();
      const operator = '/÷'.includes(scanner.text.charAt(scanner.at++)) ? '/' : 'x';
      const right =
        operator === 'x'
          ? this.#factor('the multiplier')
          : { sign: 1 as const, constant: scanner.integer('a number to divide by', 1) };
      left = { sign: 1, left, operator, right };
    }
    return left;
  }

  #factor(expected: string): Term {
    const scanner = this.#scanner;
    const start = scanner.next();
    if (scanner.take('(')) {
      this.#countOperation();
      const inner = this.sum();
      scanner.expect(')');
      return { sign: 1, inner };
    }
    const count = scanner.optionalInteger('a number');
    const pool = scanPool(scanner, count);
    if (!pool) return { sign: 1, constant: count ?? scanner.fail(expected) };
    if ((this.#dice += count ?? 1) > MOST_DICE) scanner.fail('at most 1,000,000 dice in all', start);
    return pool;
  }

  #countOperation(): void {
    if (++this.#operations > LIMITS.nesting)
      this.#scanner.fail(`at most ${LIMITS.nesting} brackets, multiplications and divisions`);
  }
}

function scanPool(scanner: Scanner, count: number | null): Pool | null {
  const percent = scanner.take('%d') ? '%d' : scanner.take('d%') ? 'd%' : null;
  if (!percent && !scanner.take('d')) return null;
  const pool: Pool = percent
    ? { sign: 1, count, sides: 100, percent }
    : scanner.take('f')
      ? { sign: 1, count, sides: 3, isFudge: true }
      : { sign: 1, count, sides: scanner.integer('the number of sides', 0, MOST_SIDES) };
  if (scanner.sees(/!/y)) {
    if (pool.sides < 2 || pool.isFudge)
      scanner.fail('no “!”, since only numbered dice of two sides or more explode');
    scanner.at++;
    pool.explodes = true;
  } else if (scanner.sees(/[kd]/y)) pool.keep = scanKeep(scanner, count ?? 1);
  return pool;
}

/** `k` alone keeps the highest and `d` alone drops the lowest. Without a number, it is one die. */
function scanKeep(scanner: Scanner, dice: number): NonNullable<Pool['keep']> {
  const isDrop = scanner.oneOf(['k', 'd']) === 'd';
  const isHigh = scanner.take('h') || (!scanner.take('l') && !isDrop);
  const count =
    scanner.optionalInteger(`how many dice to ${isDrop ? 'drop' : 'keep'}`, 0, dice) ?? Math.min(1, dice);
  const which = isHigh === isDrop ? 'lowest' : 'highest';
  return isDrop ? { which, count: dice - count, isDrop } : { which, count };
}

/** Dice or a number, perhaps times plain numbers. */
function isAranas(term: Term): boolean {
  if (!('operator' in term)) return !('inner' in term);
  return term.operator === 'x' && 'constant' in term.right && isAranas(term.left);
}

function moveMultiplierLast(dice: Dice): void {
  const index = dice.terms.findIndex((term) => 'operator' in term);
  const { sign, left, right } = dice.terms[index] as Operation;
  dice.terms[index] = Object.assign(left, { sign });
  dice.multiplier = { factor: reachOf(right), after: index + 1 };
}

/** No total of the term, or of a part of it, is farther from zero. */
function reachOf(term: Term): number {
  if (isPool(term)) return keptCount(term) * term.sides * (term.explodes ? MOST_EXPLOSIONS : 1);
  if ('constant' in term) return term.constant;
  if ('operator' in term)
    return (reachOf(term.left) || 1) * (term.operator === 'x' ? reachOf(term.right) || 1 : 1);
  return (
    term.inner.terms.reduce((all, part) => all + reachOf(part), 0) * (term.inner.multiplier?.factor || 1)
  );
}
