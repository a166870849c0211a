// Lackey's plugin for Magic, which is known by its columns.
import type { Cells } from '../game-builder.ts';
import type { KnownField } from '../guess-fields.ts';
import { MAGIC_FIELDS, mainTypeOf } from '../magic.ts';

const OWN_COLUMNS = ['ActualSet', 'Color', 'Cost', 'Type', 'Power', 'Toughness'];
const MAIN_TYPE = 'Main type';

/** `ColorID` is left as a plain fact: some versions fill it with the colours, and not with the identity. */
export const MAGIC_COLUMNS: Record<string, KnownField> = {
  Color: MAGIC_FIELDS.colours,
  Cost: MAGIC_FIELDS.manaCost,
  ManaValue: MAGIC_FIELDS.manaValue,
  ConvertedCost: MAGIC_FIELDS.manaValue,
  Type: MAGIC_FIELDS.typeLine,
  [MAIN_TYPE]: MAGIC_FIELDS.mainType,
  Text: MAGIC_FIELDS.text,
};

/** The headings as the plugin for Magic spells them, or null if they are another game's. */
export function asMagicHeadings(headings: readonly string[]): string[] | null {
  const known = [...OWN_COLUMNS, ...Object.keys(MAGIC_COLUMNS)];
  const spelt = headings.map(
    (heading) =>
      known.find((label) => label.toLowerCase() === heading.replaceAll(' ', '').toLowerCase()) ?? heading,
  );
  return OWN_COLUMNS.every((label) => spelt.includes(label)) ? spelt : null;
}

/** With its colours and symbols as Magic's other lists write them, and with the type that it is listed under. */
export function asMagicCard(cells: Cells): Cells {
  return cells.flatMap(([label, cell]): Cells => {
    if (label === 'Color' && /^[WUBRG ]+$/.test(cell))
      return [[label, cell.replaceAll(' ', '').split('').join(', ')]];
    if (label === 'Cost') return [[label, cell.toUpperCase()]];
    if (label !== 'Type') return [[label, cell]];
    return [
      [label, cell],
      [MAIN_TYPE, mainTypeOf(cell.replace(' - ', ' — '))],
    ];
  });
}
