// What one row of a user's table says, before its card is looked up.
import { fold } from '../core/fold.ts';
import { parseInteger } from '../core/numbers.ts';
import type { TableRow } from '../core/table.ts';
import { grouped } from '../core/words.ts';
import type { CardWords } from './card-words.ts';
import type { Role } from './columns.ts';
import { type Lot, MOST_COPIES } from './holding.ts';
import type { Layout } from './layout.ts';

export interface Row {
  words: CardWords;
  rarity: string;
  detail: string;
  lots: Lot[];
  wanted: number;
  /** It says nothing of how many, in a table that has a place for that. */
  isUncounted: boolean;
  /** What its foil column said, if that was neither yes nor no. The note has it too. */
  oddFoil: string;
}

const YES = /^(y|yes|true|x|1|1[.,]0+|ja|j|oui|s[ií]|wahr|vrai|[✓✔☑★*])$/i;
const NO = /^(|n|no|false|0|0[.,]0+|nein|non|nee|falsch|faux|none|n\/a|[-–—☐])$/i;

/** Returns a function that reads a row, or says in a sentence why it cannot. */
export function rowReader({ headings, roles }: Layout): (row: TableRow) => Row | string {
  const places = Map.groupBy(roles.keys(), (place) => roles[place]);
  return ({ cells }) => {
    if (headings && cells.slice(headings.length).some(Boolean))
      return `The row has more cells than the ${headings.length} headings. Put quotation marks around a name with a comma.`;
    const textsOf = (role: Role): string[] => (places.get(role) ?? []).flatMap((place) => cells[place] || []);
    const text = (role: Role): string => textsOf(role).join(', ');

    const counts = {
      count: places.has('count') || places.has('foilCount') || places.has('want') ? 0 : 1,
      foilCount: 0,
      want: 0,
    };
    const countCells = (['count', 'foilCount', 'want'] as const).flatMap((role) =>
      textsOf(role).map((cell) => ({ role, cell })),
    );
    for (const { role, cell } of countCells) {
      const count = parseCount(cell);
      if (count === null)
        return `“${cell}” is not a count. Write a whole number from 0 to ${grouped(MOST_COPIES)}, without separators.`;
      counts[role] += count;
    }

    const foil = parseFoil(text('foil'));
    const oddFoil = foil === null ? text('foil') : '';
    const details = {
      // Gemp marks a foil with a star after its id.
      foil: foil === true || /\d[a-z]?\*$/i.test(text('code') || text('name')),
      condition: text('condition'),
      language: text('language'),
      location: text('location'),
      note: [...textsOf('note'), oddFoil].filter(Boolean).join('; '),
    };
    const lots = [
      { ...details, count: counts.count },
      { ...details, count: counts.foilCount, foil: true },
    ];
    const name = [...textsOf('name'), ...textsOf('subtitle')].join(', ');
    return {
      words: { code: text('code'), name, set: text('set'), number: text('number') },
      rarity: text('rarity'),
      detail: text('detail'),
      lots: lots.filter(({ count }) => count > 0),
      wanted: counts.want,
      isUncounted: countCells.length === 0 && counts.count === 0,
      oddFoil,
    };
  };
}

/** A tick counts as one. `1.000` is refused, since it is one in some countries and a thousand in others. */
function parseCount(cell: string): number | null {
  if (YES.test(cell) && !/[.,]000$/.test(cell)) return 1;
  if (NO.test(cell)) return 0;
  const count = /\.\d{3}$/.test(cell) ? null : parseInteger(cell.replace(/^[x×]|[x×]$/i, ''));
  return count !== null && count >= 0 && count <= MOST_COPIES ? count : null;
}

function parseFoil(cell: string): boolean | null {
  if (NO.test(cell) || /^(non ?foil|not? foil|normal|regular)$/.test(fold(cell))) return false;
  return YES.test(cell) || /^(foil|holo|holofoil|etched)$/.test(fold(cell)) ? true : null;
}
