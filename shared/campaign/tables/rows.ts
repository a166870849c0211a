// The rows of a table to roll on: their ranges, their chances, and the dice in their text.
import { sum } from '../../core/numbers.ts';
import type { RollTable, RollTableRow } from '../campaign.ts';
import { oddsOf, outcomesOf } from '../dice/odds.ts';
import { DICE } from '../notation/dice.ts';
import { valueOf } from '../notation/notation.ts';
import type { Scanner } from '../notation/scanner.ts';

export const MOST_ROWS = 1000;
/** The top of a range such as `11+`. */
export const NO_TOP = 999_999_999;

/** Dice among words, as in `2d4+1 wolves` or `(2d6+6)*5 feet`. A match may still be no roll. */
export const DICE_IN_TEXT =
  /(?<![\p{L}\p{N}])(?:\d{1,9}[*×])?(?:\(\d{0,9}d\d[\dd+-]{0,40}\)(?= ?[x*×/] ?\d)|\d{0,9}d(?:\d{1,9}|%|(?<=\dd)f)(?:!|[kd][hl]?\d{0,9})?)(?: ?[-+x*×/] ?\d{1,9}(?:d\d{1,9})?){0,9}(?!\p{N}|(?<![\d%!)])\p{L}|\p{L}{3})/giu;

/** `4`, `1-3` or `11+`. */
export function scanRange(scanner: Scanner): { low: number; high: number } {
  const low = scanner.integer('a total, or a range such as 1-3', -NO_TOP, NO_TOP);
  if (scanner.take('+')) return { low, high: NO_TOP };
  return { low, high: scanner.take('-') ? scanner.integer('the last total', low, NO_TOP) : low };
}

/** Empty for a row that has no totals. */
export function rangeText({ low, high }: Pick<RollTableRow, 'low' | 'high'>): string {
  if (low === null) return '';
  return high === NO_TOP ? `${low}+` : (high ?? low) === low ? String(low) : `${low}–${high}`;
}

/** Where ranges overlap, the first row counts. */
export function rowFor(total: number, rows: readonly RollTableRow[]): RollTableRow | undefined {
  return rows.find(({ low, high }) => low !== null && low <= total && total <= (high ?? low));
}

/** Each row's chance, and the totals that no row has. Null if the dice have too many outcomes. */
export function chancesOfRows(
  { dice }: RollTable,
  rows: readonly RollTableRow[],
): { chances: Map<RollTableRow, number>; missed: number[] } | null {
  if (dice === null) {
    const all = sum(rows.map(({ weight }) => weight));
    return { chances: new Map(rows.map((row) => [row, row.weight / (all || 1)])), missed: [] };
  }
  const odds = oddsOf(valueOf(DICE, dice));
  if (!odds || odds.chances.length > 10 * MOST_ROWS) return null;
  const [chances, missed] = [new Map(rows.map((row) => [row, 0])), new Array<number>()];
  for (const { value, chance } of outcomesOf(odds)) {
    const row = rowFor(value, rows);
    if (row) chances.set(row, (chances.get(row) ?? 0) + chance);
    else missed.push(value);
  }
  return { chances, missed };
}
