// Works out what each column of a user's table holds: by its heading, or else by what is in it.
import { COLLECTION_HEADINGS } from '../core/collection-table.ts';
import type { ProblemLog } from '../core/problem.ts';
import { findColumns, readTable, type TableRow } from '../core/table.ts';
import { type CardLookup, isUuid } from './card-lookup.ts';
import { NO_WORDS } from './card-words.ts';
import { EXPORTED, EXPORTED_IF_USED, namesACard, type Role, ROLES } from './columns.ts';
import { identify } from './identify.ts';
import { readTypedList } from './typed-list.ts';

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
  const found = findColumns(rows, COLLECTION_HEADINGS);
  const { code, name, number, count, total } = found?.columns ?? {};
  // A cell that says `no` is a heading only among others.
  const isHeader =
    (code ?? name ?? count ?? total) !== undefined ||
    (number !== undefined && found?.header === rows[0] && !found?.header.cells.some(isDigits));
  if (!found || !isHeader) return guessLayout(text, rows, lookup);

  const headings = found.header.cells;
  if (headings.includes('objectname'))
    return log.error('board-games', 'This is BoardGameGeek’s list of board games. Import it in Games.');
  if (headings.length > MOST_COLUMNS)
    log.warn('too-many-columns', `Only the first ${MOST_COLUMNS} columns are read.`, found.header.line);
  const roles = headings.slice(0, MOST_COLUMNS).map((): Role => 'other');
  const layout = { headings, roles, rows: found.body };
  if (EXPORTED.every(([heading], column) => headings[column] === heading)) return asExported(layout);

  // Where two roles fit one heading, the earlier has it.
  for (const [role, column] of Object.entries(found.columns))
    if (roles[column] === 'other') roles[column] = role as Role;
  if (code !== undefined && name !== undefined && !roles.includes('outsideId') && holdsUuids(layout, code))
    roles[code] = 'outsideId';
  if (!roles.some(namesACard)) findCardColumn(layout, lookup);

  if (countsFoils(layout)) roles[roles.indexOf('foil')] = 'foilCount';
  if (
    (count ?? total) === undefined &&
    (name ?? code) !== undefined &&
    !roles.includes('set') &&
    !roles.includes('setCode')
  )
    readHashColumn(layout, log);
  return layout;
}

/** Our own export may hold columns that it kept from another table. Whatever their headings say, they stay as kept. */
function asExported(layout: Layout): Layout {
  const roles = layout.roles.map(
    (_role, column) =>
      EXPORTED[column]?.[1] ??
      EXPORTED_IF_USED.find((role) => ROLES[role] === layout.headings?.[column]) ??
      'other',
  );
  return { ...layout, roles };
}

function holdsUuids({ rows }: Layout, column: number): boolean {
  const cells = sampleOf(rows, column);
  return cells.length > 0 && cells.every(isUuid);
}

/** A Foil column is a count if it goes above one, or stands beside the count of the copies that are not foil. */
function countsFoils({ headings, roles, rows }: Layout): boolean {
  const [foil, count] = [roles.indexOf('foil'), roles.indexOf('count')];
  if (foil === -1 || roles.includes('foilCount')) return false;
  const isCount = ({ cells }: TableRow): boolean =>
    Number(cells[foil]) > (count !== -1 && !cells[count] ? 0 : 1);
  return countsOnlyPlain(headings?.[count]) || rows.some(isCount);
}

export function countsOnlyPlain(heading = ''): boolean {
  return /^(reg|normal|non.?foil)/i.test(heading);
}

/** With no count and no set beside it, a column headed `#` either numbers the rows or says how many. */
function readHashColumn({ headings, roles, rows }: Layout, log: ProblemLog): void {
  const column = headings?.indexOf('#') ?? -1;
  const cells = sampleOf(rows, column);
  if (roles[column] !== 'number' || !cells.every(isDigits)) return;
  if (cells.length > 2 && cells.every((cell, row) => Number(cell) === Number(cells[0]) + row)) return;
  roles[column] = 'count';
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
  const table: Layout = { headings: null, roles: Array<Role>(width).fill('other'), rows };
  const hits = findCardColumn(table, lookup);
  const numeric = table.roles.flatMap((role, column) =>
    role === 'other' &&
    sampleOf(rows, column).filter(isDigits).length * 2 > Math.min(rows.length, SAMPLE_ROWS)
      ? [column]
      : [],
  );
  // Of two columns of numbers, either could be the count.
  if (numeric.length === 1) table.roles[numeric[0] ?? 0] = 'count';
  if (width > 1 && (numeric.length > 0 || text.includes('\t'))) return table;

  const list = { headings: null, ...readTypedList(text, lookup) };
  return width === 1 || countKnown(sampleOf(list.rows, 1), lookup) >= hits ? list : table;
}

/** Takes the free column with the most known cards for the cards, or else the first with words. Returns how many it has. */
function findCardColumn({ headings, roles, rows }: Layout, lookup: CardLookup): number {
  const columns = roles.flatMap((role, column) => {
    const cells = role === 'other' && headings?.[column] !== 'idProduct' ? sampleOf(rows, column) : [];
    const hits = countKnown(cells, lookup);
    return hits > 0 || cells.some((cell) => /\p{L}{2}|\p{L}\d|\P{ASCII}/u.test(cell))
      ? [{ column, hits }]
      : [];
  });
  const [best] = columns.sort((a, b) => b.hits - a.hits);
  if (best) roles[best.column] = 'name';
  return best?.hits ?? 0;
}

function countKnown(cells: readonly string[], lookup: CardLookup): number {
  return cells.filter((name) => identify(lookup, { ...NO_WORDS, name }).card).length;
}

function sampleOf(rows: readonly TableRow[], column: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column] || []);
}

function isDigits(cell: string): boolean {
  return /^\d+$/.test(cell);
}
