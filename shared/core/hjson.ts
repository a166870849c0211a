// JSON as people type it: with comments, spare commas and keys without quotes.
import Hjson from 'hjson';
import { LIMITS } from './limits.ts';
import type { ProblemLog } from './problem.ts';
import { grouped } from './words.ts';

/** Hjson's time grows with the square of a line's length. */
const LONGEST_LINE = 20_000;
const OPENS_TOO_OFTEN = new RegExp(`[[{]{${LIMITS.nesting + 1}}`);
const TOO_DEEP = `It is nested deeper than the limit of ${LIMITS.nesting} levels.`;
const TOO_LONG = `Only plain JSON may have a line past the limit of ${grouped(LONGEST_LINE)} characters.`;

interface Dialect {
  /** What the file is meant to be, and the code of a fault in it. */
  name: 'JSON' | 'Hjson';
  code: string;
  /** For text that is not strict JSON, before its second reading. */
  mend?: (text: string) => string;
}

/** Undefined if it cannot be read, and then `log` says why. */
export function readHjson(text: string, log: ProblemLog, dialect: Dialect): unknown {
  const value = parse(text, log, dialect);
  return isDeeperThan(LIMITS.nesting, value) ? void log.error('limit', TOO_DEEP) : value;
}

function parse(text: string, log: ProblemLog, { name, code, mend }: Dialect): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.split('\n').some(({ length }) => length > LONGEST_LINE))
      return void log.error('limit', OPENS_TOO_OFTEN.test(text) ? TOO_DEEP : TOO_LONG);
  }
  try {
    return Hjson.parse(mend?.(text) ?? text, { legacyRoot: name === 'Hjson' });
  } catch (failure) {
    if (failure instanceof RangeError) return void log.error('limit', TOO_DEEP);
    const [, cause = 'it cannot be read', line] =
      /^(.*?) at line (\d+)/s.exec((failure as Error).message) ?? [];
    return void log.error(code, `This is not valid ${name}: ${cause}.`, line ? Number(line) : undefined);
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
