import { sum } from '../../core/numbers.ts';
import { ProblemLog, type Reading } from '../../core/problem.ts';
import type { Random } from '../../core/random.ts';
import { byId, type Campaign, type RollTable, type RollTableRow } from '../campaign.ts';
import { rollDice } from '../dice/roll.ts';
import { effortOf, MOST_DICE } from '../dice/terms.ts';
import { DICE } from '../notation/dice.ts';
import { readNotation } from '../notation/notation.ts';
import { DICE_IN_TEXT, rowFor } from './rows.ts';

export interface TableResult {
  /** What came up on the first table. Its total is null if that has no dice. */
  rolled?: { rowId: number; total: number | null };
  /** One for each table that was rolled on, with the dice in the row's text settled. */
  lines: string[];
  /** A monster's id stands here once for each that appears. */
  monsterIds: number[];
  hoardIds: number[];
}

const MOST_TABLES = 50;
const MOST_MONSTERS = 100;

/** Follows each row on to its next table. */
export function rollOnTable(
  first: RollTable,
  { rollTables, tableRows }: Pick<Campaign, 'rollTables' | 'tableRows'>,
  random: Random,
): Reading<TableResult> {
  const log = new ProblemLog('');
  const refuse = (message: string): Reading<TableResult> =>
    log.finish<TableResult>(log.error('bad-table', message));
  const result: TableResult = { lines: [], monsterIds: [], hoardIds: [] };
  let effort = 0;
  const roll = (text: string): number | null => {
    const { value } = readNotation(DICE, text);
    return value && (effort += effortOf(value)) <= MOST_DICE ? rollDice(value, random).total : null;
  };

  for (let table: RollTable | undefined = first; table;) {
    const { name } = table;
    if (result.lines.length === MOST_TABLES)
      return refuse(`“${name}” keeps leading to other tables. The limit is ${MOST_TABLES} in one roll.`);
    const { row, total } = rollRow(table, tableRows, random, roll);
    if (!row)
      return refuse(
        total === null ? `“${name}” has no row yet.` : `“${name}” rolled ${total}, and has no row for it.`,
      );

    const count = row.monsterId === null ? 0 : Math.max(0, roll(row.count) ?? 0);
    if (result.monsterIds.length + count > MOST_MONSTERS)
      return refuse(`“${name}” rolled ${count} monsters. The limit is ${MOST_MONSTERS} in one roll.`);
    result.rolled ??= { rowId: row.id, total };
    result.lines.push(settle(row, count, roll));
    if (row.monsterId !== null) result.monsterIds.push(...new Array<number>(count).fill(row.monsterId));
    if (row.hoardId !== null && !result.hoardIds.includes(row.hoardId)) result.hoardIds.push(row.hoardId);
    table = byId(rollTables, row.nextTableId);
  }
  return effort > MOST_DICE ? refuse('That is more than the limit of 1,000,000 dice.') : log.finish(result);
}

/** `total` is null for a table without dice. */
function rollRow(
  { id, dice }: RollTable,
  allRows: readonly RollTableRow[],
  random: Random,
  roll: (dice: string) => number | null,
): { row: RollTableRow | undefined; total: number | null } {
  const rows = allRows.filter(({ tableId }) => tableId === id);
  const total = dice === null ? null : roll(dice);
  return { row: total === null ? byWeight(rows, random) : rowFor(total, rows), total };
}

function byWeight(rows: readonly RollTableRow[], random: Random): RollTableRow | undefined {
  const all = sum(rows.map(({ weight }) => weight));
  let left = all > 0 ? random.below(all) : 0;
  return rows.find(({ weight }) => (left -= weight) < 0);
}

/** Where the text has the dice that count the monsters, it shows that same roll. */
function settle(row: RollTableRow, count: number, roll: (dice: string) => number | null): string {
  const plain = (dice: string): string => dice.toLowerCase().replace(/^1d|\s/g, (part) => part.slice(1));
  let isCounted = row.monsterId === null;
  return row.text.replace(DICE_IN_TEXT, (dice) => {
    if (isCounted || plain(dice) !== plain(row.count)) return String(roll(dice) ?? dice);
    isCounted = true;
    return String(count);
  });
}
