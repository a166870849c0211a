import { plainDashes } from '../../core/numbers.ts';
import { grouped } from '../../core/words.ts';

/** Ends a reading. `readNotation` turns it into a value. */
export class Mismatch extends Error {
  readonly at: number;

  constructor(expected: string, at: number) {
    super(expected);
    this.at = at;
  }
}

const SPACE = /\s*/y;
const INTEGER = /-?\d+/y;
const DIGITS = /\d+/y;
const DECIMAL = /[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?/y;
const LARGEST = 999_999_999_999;

/** Walks through a notation. Letter case, typographic dashes and spaces between the parts make no difference. */
export class Scanner {
  readonly text: string;
  at = 0;
  /** As long as `text`, so that a position holds for both. */
  readonly #plain: string;

  constructor(text: string) {
    this.text = text;
    this.#plain = plainDashes(text).replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  }

  /** Where the next part starts. */
  next(): number {
    SPACE.lastIndex = this.at;
    SPACE.test(this.text);
    return (this.at = SPACE.lastIndex);
  }

  isDone(): boolean {
    return this.next() === this.text.length;
  }

  /** The pattern must be sticky, and in lower case. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.next();
    return pattern.test(this.#plain);
  }

  take(word: string): boolean {
    const isThere = this.#plain.startsWith(word, this.next());
    if (isThere) this.at += word.length;
    return isThere;
  }

  expect(word: string, what?: string): void {
    if (!this.take(word)) this.fail(what ? `“${word}” and ${what}` : `“${word}”`);
  }

  oneOf<Word extends string>(words: readonly Word[], expected = either(words)): Word {
    return words.find((word) => this.take(word)) ?? this.fail(expected);
  }

  integer(what: string, least = 0, most = LARGEST): number {
    return this.#numeral(least < 0 ? INTEGER : DIGITS, what, least, most);
  }

  optionalInteger(what: string, least = 0, most = LARGEST): number | null {
    return this.sees(DIGITS) ? this.integer(what, least, most) : null;
  }

  decimal(what: string, least = -LARGEST): number {
    return this.#numeral(DECIMAL, what, least, LARGEST);
  }

  /** A separator, and then a whole number. */
  integerAfter(separator: string, what: string, least?: number, most?: number): number {
    this.expect(separator, what);
    return this.integer(what, least, most);
  }

  decimalAfter(separator: string, what: string): number {
    this.expect(separator, what);
    return this.decimal(what);
  }

  /** Text as it was typed, up to the first match of `stop` or the end of the line. `stop` must be global. */
  until(stop = /\n/g): string {
    const start = (stop.lastIndex = this.next());
    const text = this.text.slice(start, stop.exec(this.#plain)?.index).replace(/\n.*/s, '');
    this.at = start + text.length;
    return text.trim();
  }

  fail(expected: string, at = this.next()): never {
    throw new Mismatch(expected, at);
  }

  #numeral(pattern: RegExp, what: string, least: number, most: number): number {
    if (!this.sees(pattern)) this.fail(what);
    const value = Number(this.#plain.slice(this.at, pattern.lastIndex)) + 0; // Adding zero turns -0 into 0.
    if (value < least || value > most) this.fail(`${what}, from ${grouped(least)} to ${grouped(most)}`);
    this.at = pattern.lastIndex;
    return value;
  }
}

/** `a, b or c`. */
export function either(words: readonly string[]): string {
  return words.join(', ').replace(/, (?!.*, )/, ' or ');
}
