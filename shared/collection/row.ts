// What one row of a user's table says, before its card is looked up.
import { fold } from '../core/fold.ts';
import { parseInteger } from '../core/numbers.ts';
import type { TableRow } from '../core/table.ts';
import { grouped } from '../core/words.ts';
import type { CardWords } from './card-words.ts';
import { isACount, type Role } from './columns.ts';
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
const NO = /^(|n|no|false|0|0[.,]0+|nein|non|nee|falsch|faux|none|[-–—☐])$/i;

/** Returns a function that reads a row, or says in a sentence why it cannot. */
export function rowReader({ headings, roles }: Layout): (row: TableRow) => Row | string {
  const hasCounts = roles.some(isACount);
  return ({ cells }) => {
    if (headings && cells.slice(headings.length).some(Boolean))
      return `The row has more cells than the ${headings.length} headings. Put quotation marks around a name with a comma.`;
    const counts: Partial<Record<Role, number>> = hasCounts ? {} : { count: 1 };
    const texts: Partial<Record<Role, string>> = {};
    for (const [place, role] of roles.entries()) {
      const cell = cells[place];
      if (!cell) continue;
      const count = isACount(role) ? parseCount(cell) : undefined;
      if (count === null)
        return `“${cell}” is not a count. Write a whole number from 0 to ${grouped(MOST_COPIES)}, without separators.`;
      if (count === undefined) texts[role] = joined(texts[role], cell, role === 'note' ? '; ' : ', ');
      else counts[role] = (counts[role] ?? 0) + count;
    }
    const text = (role: Role): string => texts[role] ?? '';

    const foil = parseFoil(text('foil'));
    const oddFoil = foil === null ? text('foil') : '';
    const details = {
      // Gemp marks a foil with a star after its id.
      foil: foil === true || /\d[a-z]?\*$/i.test(text('code') || text('name')),
      condition: text('condition'),
      language: text('language'),
      location: text('location'),
      note: joined(text('note'), oddFoil, '; '),
    };
    const lots = [
      { ...details, count: counts.count ?? 0 },
      { ...details, count: counts.foilCount ?? 0, foil: true },
    ];
    const name = joined(text('name'), text('subtitle'), ', ');
    return {
      words: { code: text('code'), name, set: text('set'), number: text('number') },
      rarity: text('rarity'),
      detail: text('detail'),
      lots: lots.filter(({ count }) => count > 0),
      wanted: counts.want ?? 0,
      isUncounted: Object.keys(counts).length === 0,
      oddFoil,
    };
  };
}

function joined(first: string | undefined, second: string, separator: string): string {
  return first && second ? first + separator + second : first || second;
}

/** A tick counts as one. `1.000` is refused, since it is one in some countries and a thousand in others. */
function parseCount(cell: string): number | null {
  if (YES.test(cell) && !/[.,]000$/.test(cell)) return 1;
  if (NO.test(cell)) return 0;
  const count = /\.\d{3}$/.test(cell) ? null : parseInteger(cell.replace(/^[x×]|[x×]$/i, ''));
  return count !== null && count >= 0 && count <= MOST_COPIES ? count : null;
}

function parseFoil(cell: string): boolean | null {
  if (NO.test(cell) || /^(n a|non ?foil|not? foil|normal|regular)$/.test(fold(cell))) return false;
  return YES.test(cell) || /^(foil|holo|holofoil|etched)$/.test(fold(cell)) ? true : null;
}
