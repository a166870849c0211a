import { writeCsv } from '../core/table.ts';
import { encodeText } from '../core/text.ts';
import { compareText } from '../core/words.ts';
import { type Holding, NO_DETAILS, wantedOf } from './holding.ts';

const HEADER = [
  'Count',
  'ID',
  'Name',
  'Set',
  'Number',
  'Foil',
  'Condition',
  'Language',
  'Location',
  'Note',
  'Want',
];

/** A row for each lot. What is wanted of a card stands in its first row. */
export function writeSheet(holdings: readonly Holding[]): Uint8Array {
  const inOrder = holdings.toSorted(
    ({ words: a }, { words: b }) =>
      compareText(a.set, b.set) || compareText(a.number, b.number) || compareText(a.name, b.name),
  );
  return encodeText(writeCsv([HEADER, ...inOrder.flatMap(rowsOf)]));
}

function rowsOf(holding: Holding): (string | number)[][] {
  const { code, name, set, number } = holding.words;
  const lots = holding.lots.length > 0 ? holding.lots : [{ ...NO_DETAILS, count: 0 }];
  return lots.map(({ count, foil, condition, language, location, note }, index) => {
    const wanted = (index === 0 && wantedOf(holding)) || '';
    return [count, code, name, set, number, foil ? 'yes' : '', condition, language, location, note, wanted];
  });
}
