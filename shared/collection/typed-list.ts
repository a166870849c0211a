// Lines such as `2x Sam, Son of Hamfast`, whose commas separate nothing.
import type { TableRow } from '../core/table.ts';
import type { CardLookup } from './card-lookup.ts';
import type { Role } from './columns.ts';
import { type Entry, parseEntry, wordsIn } from './entry.ts';

const ROLES: Role[] = ['count', 'name', 'foil', 'want', 'set', 'number'];

/** Gives the lines as a table, without the columns that no line uses. */
export function readTypedList(text: string, lookup: CardLookup): { roles: Role[]; rows: TableRow[] } {
  const isCard = (name: string): boolean => lookup.name(name).length + lookup.code(name).cards.length > 0;
  const lines = text.split('\n').map((line) => line.trim().replace(/^"(.*)"$/, '$1'));
  const hasCounts =
    lines.filter((line) => /^\d+[x×]?\s/i.test(line)).length * 2 > lines.filter(Boolean).length;
  const entryOf = (line: string): Entry => {
    const entry = parseEntry(line, isCard);
    // Among names without counts, `7 Wonders` is one more name.
    return hasCounts || isCard(entry.text) || wordsIn(entry.text).number
      ? entry
      : parseEntry(line, isCard, false);
  };

  const rows = lines.flatMap((line, index) => {
    const { text: card, count, foil, want } = entryOf(line);
    const { name, set, number } = wordsIn(card);
    const cells = [
      want ? '0' : String(count),
      name,
      foil ? 'foil' : '',
      want ? String(count) : '',
      set,
      number,
    ];
    return name ? [{ cells, line: index + 1 }] : [];
  });
  const isUsed = ROLES.map((_role, column) => column < 2 || rows.some(({ cells }) => cells[column]));
  return {
    roles: ROLES.filter((_role, column) => isUsed[column]),
    rows: rows.map(({ cells, line }) => ({ cells: cells.filter((_cell, column) => isUsed[column]), line })),
  };
}
