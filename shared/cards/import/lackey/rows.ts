import type { TableRow } from '../../../core/table.ts';

const QUOTED = /^"(?:[^"]|"")*"$/;
/** A longer cell is not tested for quotes, which takes a stack as deep as it is long. */
const LONGEST_QUOTED = 20_000;

/** Lackey knows no quoting, and a name may open with a quotation mark. A spreadsheet, though, quotes whole cells. */
export function splitLackeyRows(text: string): TableRow[] {
  const rows = joinBrokenRows(
    text.split('\n').map((line, at) => ({ cells: line.split('\t'), line: at + 1 })),
  );
  const isQuoted = (cell: string): boolean => cell.length < LONGEST_QUOTED && QUOTED.test(cell);
  const hasOwnQuotes = rows.some(({ cells }) =>
    cells.some((cell) => cell.includes('"') && !isQuoted(cell.trim())),
  );
  // A spreadsheet had a reason to quote a cell with a comma, a quotation mark or a line break in it.
  const unquote = (cell: string): string =>
    isQuoted(cell) && (!hasOwnQuotes || /,|""|\n/.test(cell))
      ? cell.slice(1, -1).replaceAll('""', '"').trim()
      : cell;
  return rows
    .map(({ cells, line }) => ({ cells: cells.map((cell) => unquote(cell.trim())), line }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A line break in a cell leaves two lines that together have no more cells than the header. */
function joinBrokenRows(lines: TableRow[]): TableRow[] {
  const rows: TableRow[] = [];
  for (const row of lines) {
    const [header, previous, [first = '', ...rest]] = [rows[0], rows.at(-1), row.cells];
    if (row.cells.length === 1 && first.trim() === '') continue;
    const last = previous?.cells.at(-1) ?? '';
    const isInQuotes =
      last.startsWith('"') && last.length < LONGEST_QUOTED && last.split('"').length % 2 === 0;
    const fits =
      header && previous && previous !== header && previous.cells.length + rest.length <= header.cells.length;
    if (fits && (first === '' || isInQuotes)) previous.cells.splice(-1, 1, `${last}\n${first}`, ...rest);
    else rows.push(row);
  }
  return rows;
}
