// Arana's HashArray: `[key]=value` pairs. A value runs to the next `[`; the separator and the escapes are ours.
import { parseInteger } from '../../core/numbers.ts';
import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

export type HashArray = [key: string, value: string][];

const MEANINGS: Partial<Record<string, string>> = { n: '\n', s: ' ', '[': '[', ']': ']', '\\': '\\' };

export const HASH: Notation<HashArray> = {
  name: 'a list of fields',
  example: '[Armour]=15 [Class]=Ranger',
  scan: (scanner) => scanPairs(scanner).map(({ key, value }) => [key, value]),
  write: (pairs) => pairs.map(([key, value]) => `[${escape(key)}]=${escape(value)}`).join(' '),
};

/** With where each value starts, for notations that are made of pairs. */
export function scanPairs(scanner: Scanner): { key: string; value: string; at: number }[] {
  const pairs = [];
  const keys = new Set<string>();
  while (!scanner.isDone()) {
    scanner.expect('[', 'a key');
    const start = scanner.next();
    const key = scanText(scanner, '[]') || scanner.fail('a key');
    if (keys.has(key.toLowerCase())) scanner.fail('a key that has no value yet', start);
    keys.add(key.toLowerCase());
    scanner.expect(']');
    scanner.expect('=', 'a value');
    pairs.push({ key, at: scanner.next(), value: scanText(scanner, '[') });
  }
  return pairs;
}

/** Keys are compared without regard to case. */
export function getText(pairs: HashArray, key: string): string | undefined {
  return pairs.find(([candidate]) => candidate.toLowerCase() === key.toLowerCase())?.[1];
}

export function getInt(pairs: HashArray, key: string): number | null {
  return parseInteger(getText(pairs, key) ?? '');
}

export function parseBool(text: string): boolean | null {
  return /^(true|yes|on|1)$/i.test(text) ? true : /^(false|no|off|0)$/i.test(text) ? false : null;
}

function scanText(scanner: Scanner, stops: string): string {
  const { text } = scanner;
  const start = scanner.next();
  while (scanner.at < text.length && !stops.includes(text.charAt(scanner.at))) {
    if (text[scanner.at++] === '\\' && !MEANINGS[text.charAt(scanner.at++)])
      scanner.fail('[, ], \\, n or s after the backslash', scanner.at - 1);
  }
  return text
    .slice(start, scanner.at)
    .trim()
    .replace(/\\(.)/g, (_escape, letter: string) => MEANINGS[letter] ?? letter);
}

function escape(text: string): string {
  return text
    .replace(/[[\]\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/^ | $/g, '\\s');
}
