// A table as people copy it from a book, a page or a spreadsheet.
import { plainDashes } from '../../core/numbers.ts';
import { ProblemLog, type Reading } from '../../core/problem.ts';
import { grouped } from '../../core/words.ts';
import { rangeOf } from '../dice/range.ts';
import { countDice } from '../dice/terms.ts';
import { DICE } from '../notation/dice.ts';
import { readNotation } from '../notation/notation.ts';
import { DICE_IN_TEXT, MOST_ROWS, NO_TOP } from './rows.ts';

export interface PastedRow {
  low: number | null;
  high: number | null;
  weight: number;
  text: string;
}

export interface PastedTable {
  /** Empty if the text has no heading. */
  name: string;
  /** Null where the rows have weights. */
  dice: string | null;
  rows: PastedRow[];
}

interface Line {
  text: string;
  number: number;
}

const MOST_CHARACTERS = 500_000;
const LONGEST_ROW = 2000;
const RANGE = /^(\d{1,9})(?: ?(?:-|to) ?(\d{1,9})|(\+| or more))?(?:([.:),;]| -|\t)\s*| +)(?=\S)/;
const WEIGHT = /^(\d{1,6}) ?[x×*]\s+(.+)|^(.+) \([x×](\d{1,6})\)$/s;

export function readPastedTable(text: string): Reading<PastedTable> {
  const log = new ProblemLog('');
  const refuse = (message: string, line?: number): Reading<PastedTable> =>
    log.finish<PastedTable>(log.error('bad-table', message, line));
  if (text.length > MOST_CHARACTERS) return refuse(`The limit is ${grouped(MOST_CHARACTERS)} characters.`);
  const lines = linesOf(text);
  const long = lines.find((line) => line.text.length > LONGEST_ROW);
  if (long) return refuse(`A row has at most ${grouped(LONGEST_ROW)} characters.`, long.number);
  const table = withRanges(lines, log) ?? withWeights(lines);
  if (table.rows.length === 0) return refuse('There is no row in this. Put each on a line of its own.');
  if (table.rows.length > MOST_ROWS) return refuse(`A table has at most ${grouped(MOST_ROWS)} rows.`);
  for (const row of table.rows) row.text = row.text.replace(/ ?\t\s*/g, ', ');
  return log.finish(table);
}

/** Without bullets and the marks of Markdown. A bar between cells becomes a tab. */
function linesOf(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      text: line
        .replaceAll('**', '')
        .replaceAll('|', '\t')
        .replace(/\s+/g, (space) => (space.includes('\t') ? '\t' : ' '))
        .trim()
        .replace(/^([-*•]|#+)\s/, ''),
      number: index + 1,
    }))
    .filter((line) => /[\p{L}\p{N}]/u.test(line.text));
}

/** Null if the numbers in front look like amounts, as in `2 wolves` and `5 bandits`. */
function withRanges(lines: readonly Line[], log: ProblemLog): PastedTable | null {
  const first = lines.findIndex((line) => rangeIn(line));
  if (first === -1 || first > 3) return null;
  const heading = headingOf(lines.slice(0, first));
  const rows: (PastedRow & { low: number; high: number })[] = [];
  const warnings: [string, number][] = [];
  let [isMarked, isUnbroken] = [false, true];
  for (const line of lines.slice(first)) {
    const [range, last] = [rangeIn(line), rows.at(-1)];
    // A long row goes on in the next line, which may start with a number too.
    if (
      last &&
      (!range || (range.low !== last.high + 1 && !range.isMarked && (isMarked || range.low <= last.high)))
    )
      last.text += ` ${line.text}`;
    else if (range) {
      if (last && range.low <= last.high)
        warnings.push([`${range.low} is in the row before too, which counts.`, line.number]);
      isUnbroken &&= !last || range.low === last.high + 1 || range.low === last.high + 5;
      isMarked ||= range.isMarked;
      rows.push({ low: range.low, high: range.high, weight: 1, text: range.text });
    }
  }
  const isCounted = isUnbroken && (rows[0]?.low === 1 ? rows.length > 1 : rows.length > 4);
  if (!isMarked && !heading.dice && !isCounted) return null;
  for (const [message, line] of warnings) log.warn('overlap', message, line);
  return { name: heading.name, dice: heading.dice ?? diceFor(rows), rows };
}

function rangeIn({ text }: Line): { low: number; high: number; isMarked: boolean; text: string } | null {
  const [whole, from = '', to, open, mark] = RANGE.exec(plainDashes(text)) ?? [];
  if (whole === undefined) return null;
  // On percentile dice, 00 is 100.
  const [low = 0, high = 0] = [from, to ?? from].map((digits) => (digits === '00' ? 100 : Number(digits)));
  const start = from === '00' && high < 100 ? 0 : low;
  if (high < start) return null;
  const isMarked = (to ?? open ?? mark) !== undefined;
  return { low: start, high: open ? NO_TOP : high, isMarked, text: text.slice(whole.length) };
}

/** `Marsh encounters (2d6)`, or a title with `d6  Result` below it. */
function headingOf(lines: readonly Line[]): Pick<PastedTable, 'name' | 'dice'> {
  const written = lines.flatMap(({ text }) => text.match(DICE_IN_TEXT) ?? []).at(-1) ?? '';
  const { value } = readNotation(DICE, written);
  const name = (lines[0]?.text ?? '')
    .replace(written, '')
    .replace(/\((roll)? ?\)|^roll\b/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ :,;]+|[ :,;]+$/g, '');
  const isD66 = /^1?d66$/i.test(written);
  return {
    name: name.slice(0, 200),
    dice: value && countDice(value) > 0 && !isD66 ? DICE.write(value) : null,
  };
}

/** The usual dice for the totals that the rows cover. */
function diceFor(rows: readonly { low: number; high: number }[]): string {
  const min = Math.min(...rows.slice(0, MOST_ROWS).map(({ low }) => low));
  const max = Math.max(...rows.slice(0, MOST_ROWS).map(({ low, high }) => (high === NO_TOP ? low : high)));
  const usual = [
    '(d6x10)+d6',
    ...[2, 3, 4].flatMap((count) => [4, 6, 8, 10, 12, 20].map((sides) => `${count}d${sides}`)),
  ];
  const fitting = usual.find((text) => {
    const { value } = readNotation(DICE, text);
    return value && rangeOf(value).min === min && rangeOf(value).max === max;
  });
  return fitting ?? `d${max - min + 1}${min === 1 ? '' : min === 0 ? '-1' : `+${min - 1}`}`;
}

/** `3x Wolves` and `Wolves (x3)` come up three times as often as a plain line. A first line with a colon at its end is the name. */
function withWeights(lines: readonly Line[]): PastedTable {
  const hasHeading = lines.length > 1 && lines[0]?.text.endsWith(':');
  const rows = lines.slice(hasHeading ? 1 : 0).map(({ text }) => {
    const [, before, rest, start, after] = WEIGHT.exec(text) ?? [];
    return { low: null, high: null, weight: Number(before ?? after ?? 1), text: rest ?? start ?? text };
  });
  return { name: hasHeading ? headingOf(lines.slice(0, 1)).name : '', dice: null, rows };
}
