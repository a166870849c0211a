import type { ImportOrder, ImportTotals } from '../calls/collection.ts';
import { counted, grouped, listed } from '../core/words.ts';
import { describeSize } from './holding.ts';

/** `12 copies of 5 cards, 2 wanted and 1 card kept as typed`. */
export function describeImport(totals: ImportTotals, mode: ImportOrder['mode']): string {
  const added = `${counted(totals.added, 'card')} new to the catalogue`;
  if (mode === 'catalogue') return added;
  const parts = [
    describeSize(totals),
    totals.wanted > 0 && `${grouped(totals.wanted)} wanted`,
    totals.typed > 0 && `${counted(totals.typed, 'card')} kept as typed`,
    totals.added > 0 && added,
  ];
  return listed(parts.filter((part) => part !== false));
}
