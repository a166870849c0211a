import type { ProblemLog } from '../../core/problem.ts';
import { readTable, saysTotal, type TableRow } from '../../core/table.ts';
import { type Cells, type GameBuilder, makeId } from './game-builder.ts';
import { headingKey, isCardHeader, placeOfRole } from './headings.ts';
import { Skips } from './reading.ts';

const HEAD_ROWS = 20;

/** Any table with a header. If no heading says so, the first column has the names. */
export function readCardTable(text: string, into: GameBuilder, log: ProblemLog): void {
  const rows = readTable(text, log) ?? [];
  const head = rows.slice(0, HEAD_ROWS);
  const header =
    head.find(({ cells }) => isCardHeader(cells.map(headingKey))) ??
    head.find(({ cells }) => cells.filter(Boolean).length > 1);
  if (!header) return;
  const labels = distinctLabels(header.cells);
  const name = Math.max(0, placeOfRole('name', labels));
  const code = placeOfRole('code', labels);
  const identity = (['set', 'number', 'subtitle'] as const).map((role) => placeOfRole(role, labels));
  into.known.set(labels[name] ?? '', { role: 'name' });
  addRows(rows.slice(rows.indexOf(header) + 1), labels, name, log, (cells, row) => {
    into.add(row[code] || makeId(row[name] ?? '', ...identity.map((place) => row[place] ?? '')), cells);
  });
}

/** Hands on each row that has a name. Cells beyond the last heading are kept in the last column. */
export function addRows(
  rows: readonly TableRow[],
  labels: readonly string[],
  namePlace: number,
  log: ProblemLog,
  add: (cells: Cells, row: string[]) => void,
): void {
  const skips = new Skips(log);
  const cellAt = (cells: string[], at: number): string =>
    at < labels.length - 1 ? (cells[at] ?? '') : cells.slice(at).filter(Boolean).join(' ');
  for (const { cells, line } of rows) {
    if (!cells[namePlace]) skips.add('it has no name', line);
    else if (cells.length === 1) skips.add('it is not split into cells', line);
    else if (line === rows.at(-1)?.line && isSum(cells, namePlace)) skips.add('it is a row of sums', line);
    // Lists that were joined repeat their header.
    else if (cells.slice(0, 2).some((cell, at) => cell !== labels[at]))
      add(
        labels.map((label, at) => [label, cellAt(cells, at)]),
        cells,
      );
  }
  skips.finish();
}

function isSum(cells: readonly string[], namePlace: number): boolean {
  return cells.every((cell, at) => (at === namePlace ? saysTotal(cell) : !/\p{L}/u.test(cell)));
}

/** A heading for each column, where a file leaves one empty or has one twice. */
export function distinctLabels(headings: readonly string[]): string[] {
  const seen = new Set<string>();
  return headings.slice(0, headings.findLastIndex(Boolean) + 1).map((heading, at) => {
    const label = !heading ? `Column ${at + 1}` : seen.has(heading) ? `${heading} ${at + 1}` : heading;
    seen.add(label);
    return label;
  });
}
