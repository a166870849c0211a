// How the values of a module are typed in the editor.
import { parseNumber } from '#shared/core/numbers.ts';
import type { Operand } from '#shared/score/module.ts';
import { formatRange, parseRange, type Range } from '#shared/score/range.ts';

export interface Notation<T> {
  format: (value: T) => string;
  /** Null if the text is not such a value. */
  parse: (text: string) => T | null;
  /** Completes “This must be …”. */
  expected?: string;
  isMultiline?: boolean;
}

/** The text to show for a value: what was typed, as long as that means the value. So `a,` stays `a,`. */
export function textOf<T>(value: T, { format, parse }: Notation<T>, typed: string | undefined): string {
  const parsed = typed === undefined ? null : parse(typed);
  return typed !== undefined && parsed !== null && format(parsed) === format(value) ? typed : format(value);
}

function listOf<T>(item: Notation<T>, separator: ',' | '\n'): Notation<T[]> {
  return {
    format: (values) => values.map(item.format).join(separator === ',' ? ', ' : separator),
    parse: (text) => {
      const values = text
        .split(separator)
        .filter((part) => part.trim())
        .map(item.parse);
      return values.includes(null) ? null : (values as T[]);
    },
    expected: `${item.expected ?? 'text'} ${separator === ',' ? 'between each two commas' : 'on each line'}`,
    isMultiline: separator === '\n',
  };
}

/** Empty text stands for no value. */
export function optional<T>(notation: Notation<T>): Notation<T | undefined> {
  return {
    ...notation,
    format: (value) => (value === undefined ? '' : notation.format(value)),
    parse: (text) => (text.trim() ? notation.parse(text) : undefined),
  };
}

export const TEXT: Notation<string> = { format: (text) => text, parse: (text) => text.trim() };
export const NUMBER: Notation<number> = { format: String, parse: parseNumber, expected: 'a number' };
export const RANGE: Notation<Range> = {
  format: formatRange,
  parse: parseRange,
  expected: 'a range such as 3-5, 7 or 8+',
};
/** A comma would make it two names wherever it is used. */
export const NAME: Notation<string> = {
  ...TEXT,
  parse: (text) => (text.includes(',') ? null : text.trim()),
  expected: 'a name without commas',
};
export const NAMES = listOf(TEXT, ',');
export const NUMBERS = listOf(NUMBER, ',');
export const TEXT_LINES = listOf(TEXT, '\n');
export const NUMBER_LINES = listOf(NUMBER, '\n');
export const OPERAND: Notation<Operand> = {
  format: (operand) => (typeof operand === 'number' ? String(operand) : NAMES.format(operand)),
  parse: (text) => parseNumber(text) ?? NAMES.parse(text),
};
