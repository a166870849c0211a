// Works out from its facts alone whether a game is played on a grid, as in `(cell COLUMN ROW CONTENT)`.
import { compareText } from '../../core/words.ts';
import { wordsOf } from '../notation.ts';

const LONGEST_AXIS = 40;
const MOST_SQUARES = 1700;
const MOST_AXES = 4;

/** The last two axes are a board's columns and rows. Any before them say which of several boards is meant. */
export interface Grid {
  axes: string[][];
  /** The kinds of fact that lie on it, as `cell/3`. */
  kinds: Set<string>;
}

export function kindOf([name = '', ...rest]: readonly string[]): string {
  return `${name}/${rest.length}`;
}

export function findGrid(facts: readonly string[]): Grid | null {
  const groups = [...Map.groupBy([...new Set(facts)].map(wordsOf), kindOf)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const axes = groups.map(([, rows]) => axesOf(rows)).find((found) => found !== null);
  if (!axes) return null;
  const fitting = groups.filter(([, rows]) => rows.every((words) => liesOn(axes, words.slice(1))));
  return { axes, kinds: new Set(fitting.map(([kind]) => kind)) };
}

/** Whether these arguments begin with a square's coordinates. */
export function liesOn(axes: readonly string[][], values: readonly string[]): boolean {
  return axes.every((axis, i) => axis.includes(values[i] ?? ''));
}

function axesOf(rows: readonly string[][]): string[][] | null {
  const arity = (rows[0]?.length ?? 1) - 1;
  // With three arguments or more, the last is what stands on the square, even if it is a number.
  const count = Math.min(arity === 2 ? 2 : arity - 1, MOST_AXES);
  const axisAt = (i: number): string[] | null => axisOf(new Set(rows.map((words) => words[i] ?? '')));
  const axes: string[][] = [];
  for (let i = 1; i <= count; i++) {
    const axis = axisAt(i);
    if (!axis) break;
    axes.push(axis);
  }
  // `(on a b)` relates two things, and `(line 1 1 2 1)` two squares.
  if (axes.every(([first]) => first === 'a')) return null;
  if (arity === 4 && axisAt(4)?.join() === axes[1]?.join()) return null;
  const area = axes.reduce((product, axis) => product * axis.length, 1);
  const used = new Set(rows.map((words) => words.slice(1, axes.length + 1).join(' '))).size;
  return axes.length >= 2 && area <= MOST_SQUARES && used >= Math.max(4, area / 4) ? axes : null;
}

/** Numbers, letters from `a` on, or names such as `c1`, with the gaps between them filled. */
function axisOf(values: ReadonlySet<string>): string[] | null {
  const sorted = [...values].sort(compareText);
  const [first = '', last = ''] = [sorted[0], sorted.at(-1)];
  const prefix = /^[a-z_]*(?=\d)/i.exec(first)?.[0];
  const isLetters = /^a$/i.test(first);
  if (!isLetters && prefix === undefined) return null;
  const [from, to] = isLetters
    ? [first.charCodeAt(0), last.charCodeAt(0)]
    : [first, last].map((value) => Number(value.slice(prefix?.length)));
  const length = (to ?? 0) - (from ?? 0) + 1;
  if (!(length >= 2 && length <= Math.min(LONGEST_AXIS, values.size * 2))) return null;
  const nameOf = (n: number): string => (isLetters ? String.fromCharCode(n) : `${prefix ?? ''}${n}`);
  const axis = Array.from({ length }, (_, i) => nameOf((from ?? 0) + i));
  return sorted.every((value) => axis.includes(value)) ? axis : null;
}
