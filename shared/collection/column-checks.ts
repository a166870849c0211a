// What is worth saying about a table's columns as a whole.
import { CARD_LIST_HEADINGS } from '../core/collection-table.ts';
import type { ProblemLog } from '../core/problem.ts';
import { findColumns } from '../core/table.ts';
import { listed } from '../core/words.ts';
import { isACount, namesACard, ROLES } from './columns.ts';
import { countsOnlyPlain, type Layout } from './layout.ts';
import { parseCount } from './row.ts';

/** False if no row can be read. */
export function checkColumns({ headings, roles, rows }: Layout, log: ProblemLog): boolean {
  if (!roles.some(namesACard)) {
    log.error(
      'no-card-column',
      headings?.includes('idProduct')
        ? 'The file names no cards: it has only Cardmarket’s product numbers. Add a column headed Name.'
        : 'No column says which card a row is. Head one with Name or ID, or two with Set and Number.',
    );
    return false;
  }
  if (rows.length === 0) log.warn('no-rows', 'There are headings, and no rows below them.');
  const unused = roles.flatMap((role, column) =>
    role === 'none' && rows.some(({ cells }) => cells[column])
      ? [headings?.[column] || `column ${column + 1}`]
      : [],
  );
  if (unused.length > 0)
    log.warn(
      'unused-columns',
      `${unused.length === 1 ? 'This column is' : 'These columns are'} left out: ${listed(unused)}.`,
    );
  return true;
}

/** It has what is printed on the cards, and nothing about anyone's copies of them. */
export function onlyListsCards({ headings, roles }: Layout): boolean {
  if (!headings || roles.some((role) => isACount(role) || role === 'foil' || role === 'condition'))
    return false;
  return findColumns([{ cells: headings, line: 0 }], { fact: CARD_LIST_HEADINGS }) !== null;
}

/** A count of 4 beside 1 foil is four copies or five. Only a row with more foils than its count settles that. */
export function checkFoilCounts({ headings, roles, rows }: Layout, log: ProblemLog): void {
  const [count, foils] = [roles.indexOf('count'), roles.indexOf('foilCount')];
  if (count === -1 || foils === -1 || roles.includes('total') || countsOnlyPlain(headings?.[count])) return;
  const withFoils = rows
    .map(({ cells, line }) => ({
      line,
      plain: parseCount(cells[count] ?? '') ?? 0,
      foil: parseCount(cells[foils] ?? '') ?? 0,
    }))
    .filter(({ foil }) => foil > 0);
  const [first] = withFoils;
  if (!first || withFoils.some(({ plain, foil }) => foil > plain)) return;
  const heading = headings?.[count] ?? '';
  log.warn(
    'foils-apart',
    `The foils were added to “${heading}”, so this row is ${first.plain + first.foil} copies. If “${heading}” includes them, which makes ${first.plain}, choose “${ROLES.total}” for it in the preview, or give --foils-included.`,
    first.line,
  );
}
