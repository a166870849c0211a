import { writeCsv } from '../core/table.ts';
import { encodeText } from '../core/text.ts';
import { compareText } from '../core/words.ts';
import { EXPORTED, ROLES } from './columns.ts';
import { type Holding, type Lot, NO_DETAILS, wantedOf } from './holding.ts';

/** A row for each lot. What is wanted of a card stands in its first row. */
export function writeCollection(holdings: readonly Holding[]): Uint8Array {
  const inOrder = holdings.toSorted(
    ({ words: a }, { words: b }) =>
      compareText(a.set, b.set) || compareText(a.number, b.number) || compareText(a.name, b.name),
  );
  const further = [
    ...new Set(inOrder.flatMap(({ lots }) => lots.flatMap((lot) => [...furtherCells(lot).keys()]))),
  ];
  const header = [...EXPORTED.map(([heading]) => heading), ...further];
  return encodeText(writeCsv([header, ...inOrder.flatMap((holding) => rowsOf(holding, further))]));
}

function rowsOf(holding: Holding, further: readonly string[]): (string | number)[][] {
  const { code, name, set, number } = holding.words;
  const lots = holding.lots.length > 0 ? holding.lots : [{ ...NO_DETAILS, count: 0 }];
  return lots.map((lot, index) => {
    const { count, foil, condition, language, location, note } = lot;
    const wanted = (index === 0 && wantedOf(holding)) || '';
    const cells = furtherCells(lot);
    const fixed = [
      count,
      code,
      name,
      set,
      number,
      foil ? 'yes' : '',
      condition,
      language,
      location,
      note,
      wanted,
    ];
    return [...fixed, ...further.map((heading) => cells.get(heading) ?? '')];
  });
}

/** By heading. An export has only the further columns that some lot uses. */
function furtherCells({ trade, variant, paid, extra = {} }: Lot): Map<string, string | number> {
  const cells = new Map<string, string | number>();
  if (trade) cells.set(ROLES.trade, trade);
  if (variant) cells.set(ROLES.variant, variant);
  if (paid) cells.set(ROLES.paid, paid);
  for (const [heading, cell] of Object.entries(extra))
    cells.set(cells.has(heading) ? `${heading} 2` : heading, cell);
  return cells;
}
