import type { ImportOrder, ImportTotals, MoveTotals } from '../calls/collection.ts';
import { counted, grouped, listed } from '../core/words.ts';
import { describeSize } from './holding.ts';
import { formatAmounts } from './price.ts';

/** `12 copies of 5 cards, 2 wanted and 1 card kept as typed`. */
export function describeImport(totals: ImportTotals, mode: ImportOrder['mode']): string {
  const added = `${counted(totals.added, 'card')} new to the catalogue`;
  if (mode === 'catalogue') return added;
  const paid = formatAmounts(totals.paid);
  const parts = [
    describeSize(totals),
    totals.foils > 0 && `${grouped(totals.foils)} foil`,
    totals.wanted > 0 && `${grouped(totals.wanted)} wanted`,
    totals.forTrade > 0 && `${grouped(totals.forTrade)} for trade`,
    paid !== '' && `${paid} paid`,
    totals.typed > 0 && `${counted(totals.typed, 'card')} kept as typed`,
    totals.added > 0 && added,
  ];
  return listed(parts.filter((part) => part !== false));
}

export function describeMove({ matched, typed, examples }: MoveTotals): string {
  const found = `${counted(matched, 'card')} found in the catalogue`;
  if (typed === 0) return `${found}.`;
  return `${found}, and ${grouped(typed)} kept as typed${typed > examples.length ? ', such as' : ':'} ${listed(examples)}.`;
}
