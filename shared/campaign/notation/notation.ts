import { error, type Problem } from '../../core/problem.ts';
import { Mismatch, Scanner } from './scanner.ts';

/** One of Arana's values as text. */
export interface Notation<Value> {
  /** Completes “This is not…”: `a dice roll`. */
  name: string;
  example: string;
  /** Reads as far as the value goes, so that one notation can stand inside another. */
  scan: (scanner: Scanner) => Value;
  write: (value: Value) => string;
}

/** Any notation, for code that only checks text against it. */
export type SomeNotation = Omit<Notation<unknown>, 'write'>;

export interface Fault {
  /** Counted from 0. */
  at: number;
  /** Names the position, what was expected there and what was found. */
  message: string;
}

export type Parsed<Value> = { value: Value; fault: null } | { value: null; fault: Fault };

const LONGEST_NOTATION = 100_000;
const QUOTED_CHARACTERS = 12;

export function readNotation<Value>({ scan }: Pick<Notation<Value>, 'scan'>, text: string): Parsed<Value> {
  try {
    if (text.length > LONGEST_NOTATION)
      throw new Mismatch('the end, at the limit of 100,000 characters', LONGEST_NOTATION);
    const scanner = new Scanner(text);
    const value = scan(scanner);
    if (!scanner.isDone()) scanner.fail('the end');
    return { value, fault: null };
  } catch (failure) {
    if (!(failure instanceof Mismatch)) throw failure;
    const { at, message: expected } = failure;
    const rest = text.slice(at, at + QUOTED_CHARACTERS).toWellFormed();
    const found = rest ? `found “${rest}${text.length > at + rest.length ? '…' : ''}”` : 'the text ends';
    return {
      value: null,
      fault: { at, message: `At position ${at + 1}, expected ${expected}, but ${found}.` },
    };
  }
}

/** For text that has been checked, as all in a campaign has. */
export function valueOf<Value>(notation: Notation<Value>, text: string): Value {
  const parsed = readNotation(notation, text);
  if (parsed.fault) throw new Error(faultProblem(notation, parsed.fault).message);
  return parsed.value;
}

export function faultProblem({ name, example }: SomeNotation, { message }: Fault): Problem {
  return error('bad-notation', `This is not ${name}, such as ${example}. ${message}`);
}
