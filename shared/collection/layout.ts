// Works out what each column of a user's table holds: by its heading, or else by what is in it.
import type { ProblemLog } from '../core/problem.ts';
import { findColumns, readTable, type TableRow } from '../core/table.ts';
import type { CardLookup } from './card-lookup.ts';
import { NO_WORDS } from './card-words.ts';
import { namesACard, HEADINGS, type Role } from './columns.ts';
import { parseEntry } from './entry.ts';
import { identify } from './identify.ts';

export interface Layout {
  /** Null if the table starts with its first card. */
  headings: string[] | null;
  roles: Role[];
  rows: TableRow[];
}

/** How many rows are enough to tell what a column holds. */
const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 200;

export function readLayout(text: string, lookup: CardLookup, log: ProblemLog): Layout | null {
  const rows = readTable(text, log);
  if (!rows) return null;
  const found = findColumns(rows, HEADINGS);
  const { code, name, number, count } = found?.columns ?? {};
  // A cell that says `no` is a heading only among others.
  const isHeader =
    (code ?? name ?? count) !== undefined ||
    (number !== undefined && found?.header === rows[0] && !found?.header.cells.some(isDigits));
  if (!found || !isHeader) return guessLayout(text, rows, lookup);

  const roles = found.header.cells.slice(0, MOST_COLUMNS).map((): Role => 'none');
  for (const [role, place] of Object.entries(found.columns))
    if (place < roles.length) roles[place] = role as Role;
  const layout = { headings: found.header.cells, roles, rows: found.body };
  if (!roles.some(namesACard)) placeCards(layout, lookup);

  if (countsFoils(layout)) roles[roles.indexOf('foil')] = 'foilCount';
  if (count === undefined && (name ?? code) !== undefined && !roles.includes('set')) placeHash(layout, log);
  return layout;
}

/** A Foil column is a count if it goes above one, or stands beside the count of the copies that are not foil. */
function countsFoils({ headings, roles, rows }: Layout): boolean {
  const [foil, count] = [roles.indexOf('foil'), roles.indexOf('count')];
  if (foil === -1 || roles.includes('foilCount')) return false;
  const isCount = ({ cells }: TableRow): boolean =>
    Number(cells[foil]) > (count !== -1 && !cells[count] ? 0 : 1);
  return /^(regular|normal|non.?foil)$/i.test(headings?.[count] ?? '') || rows.some(isCount);
}

/** With no count and no set beside it, a column headed `#` either numbers the rows or says how many. */
function placeHash({ headings, roles, rows }: Layout, log: ProblemLog): void {
  const place = headings?.indexOf('#') ?? -1;
  const cells = sampleOf(rows, place);
  if (roles[place] !== 'number' || !cells.every(isDigits)) return;
  if (cells.length > 2 && cells.every((cell, row) => Number(cell) === Number(cells[0]) + row)) return;
  roles[place] = 'count';
  log.warn(
    'hash-column',
    'The column “#” was taken for the count. If it is the card’s number, head it Number.',
  );
}

function guessLayout(text: string, rows: TableRow[], lookup: CardLookup): Layout {
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const table: Layout = { headings: null, roles: Array<Role>(width).fill('none'), rows };
  const hits = placeCards(table, lookup);
  const numeric = table.roles.flatMap((role, place) =>
    role === 'none' && sampleOf(rows, place).filter(isDigits).length * 2 > Math.min(rows.length, SAMPLE_ROWS)
      ? [place]
      : [],
  );
  // Of two columns of numbers, either could be the count.
  if (numeric.length === 1) table.roles[numeric[0] ?? 0] = 'count';
  if (width > 1 && (numeric.length > 0 || text.includes('\t'))) return table;

  const list = typedList(text, lookup);
  return width === 1 || countKnown(sampleOf(list.rows, 1), lookup) >= hits ? list : table;
}

/** Lines such as `2x Sam, Son of Hamfast`, whose commas separate nothing. */
function typedList(text: string, lookup: CardLookup): Layout {
  const isCard = (name: string): boolean => lookup.name(name).length + lookup.code(name).cards.length > 0;
  const rows = text.split('\n').flatMap((line, index) => {
    const entry = parseEntry(line.trim().replace(/^"(.*)"$/, '$1'), isCard);
    const [owned, wanted] = entry.want ? [0, entry.count] : [entry.count, ''];
    const cells = [String(owned), entry.text, entry.foil ? 'foil' : '', String(wanted)];
    return entry.text ? [{ cells, line: index + 1 }] : [];
  });
  const roles: Role[] = ['count', 'name', 'foil', 'want'];
  return { headings: null, roles: rows.some(({ cells }) => cells[3]) ? roles : roles.slice(0, 3), rows };
}

/** Takes the free column with the most known cards for the cards, or else the first with words. Returns how many it has. */
function placeCards({ roles, rows }: Layout, lookup: CardLookup): number {
  const columns = roles.flatMap((role, place) => {
    const cells = role === 'none' ? sampleOf(rows, place) : [];
    const hits = countKnown(cells, lookup);
    return hits > 0 || !cells.every(isDigits) ? [{ place, hits }] : [];
  });
  const [best] = columns.sort((a, b) => b.hits - a.hits);
  if (best) roles[best.place] = 'name';
  return best?.hits ?? 0;
}

function countKnown(cells: readonly string[], lookup: CardLookup): number {
  return cells.filter((name) => identify(lookup, { ...NO_WORDS, name }).card).length;
}

function sampleOf(rows: readonly TableRow[], place: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[place] || []);
}

function isDigits(cell: string): boolean {
  return /^\d+$/.test(cell);
}
