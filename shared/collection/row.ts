// What one row of a user's table says, before its card is looked up.
import { fold } from '../core/fold.ts';
import { parseInteger } from '../core/numbers.ts';
import type { TableRow } from '../core/table.ts';
import { grouped } from '../core/words.ts';
import type { CardWords } from './card-words.ts';
import { isACount, type Role, ROLES } from './columns.ts';
import { type Lot, type LotDetails, MOST_COPIES, tidyLot, withForTrade } from './holding.ts';
import type { Hints } from './identify.ts';
import type { Layout } from './layout.ts';
import { hintsIn } from './match.ts';
import { parsePrice } from './price.ts';

export interface Row {
  words: CardWords;
  hints: Hints;
  detail: string;
  lots: Lot[];
  wanted: number;
  /** It says nothing of how many, in a table that has a column for that. */
  isUncounted: boolean;
  /** ManaBox exports its wish lists along with its binders. */
  isInList: boolean;
  doubts: { code: string; message: string }[];
}

interface Cells {
  counts: Partial<Record<Role, number>>;
  text: (role: Role) => string;
  extra: Record<string, string>;
}

const YES = /^(y|yes|true|x|1|1[.,]0+|ja|j|oui|s[ií]|wahr|vrai|[✓✔☑★*])$/i;
const NO = /^(|n|no|false|0|0[.,]0+|nein|non|nee|falsch|faux|none|[-–—☐])$/i;
/** These have no field in a lot, and stay with it among its other columns. */
const KEPT_ROLES: readonly Role[] = ['setCode', 'outsideId', 'rarity', 'detail', 'locationType'];

/** Returns a function that reads a row, or says in a sentence why it cannot. */
export function rowReader(layout: Layout): (row: TableRow) => Row | string {
  const { headings, roles } = layout;
  const hasCounts = roles.some(isACount);
  return ({ cells }) => {
    if (headings && cells.slice(headings.length).some(Boolean))
      return `The row has more cells than the ${headings.length} headings. Put quotation marks around a name with a comma.`;
    const read = readCells(cells, layout);
    if (typeof read === 'string') return read;
    const { counts, text, extra } = read;

    const { foilCount = 0, total, trade = 0, want = 0 } = counts;
    if (total !== undefined && foilCount > total)
      return `The row has ${foilCount} foils among ${total} copies.`;
    const count = hasCounts ? (counts.count ?? (total ?? foilCount) - foilCount) : 1;
    const { details, doubts } = readDetails(read, roles.includes('foil'));
    if (total !== undefined && total !== count + foilCount)
      doubts.push({
        code: 'total-differs',
        message: `The total is ${total}, but the counts beside it make ${count + foilCount}. Those were followed.`,
      });

    const lots = [
      { ...details, count },
      { ...details, count: foilCount, foil: true },
    ].filter((lot) => lot.count > 0);
    const name = joined(text('name'), text('subtitle'), ', ');
    const code = text('code') || (name || text('number') ? '' : text('outsideId'));
    return {
      words: { code, name, set: text('set') || text('setCode'), number: text('number') },
      hints: hintsIn({ extra }),
      detail: text('detail'),
      lots: trade > 0 ? withForTrade(lots, trade) : lots.map(tidyLot),
      wanted: want,
      isUncounted: hasCounts && Object.keys(counts).length === 0,
      isInList: /^(wish ?|want ?)?list$/i.test(text('locationType')),
      doubts,
    };
  };
}

function readCells(cells: readonly string[], { headings, roles }: Layout): Cells | string {
  const counts: Cells['counts'] = {};
  const texts: Partial<Record<Role, string>> = {};
  const extra = new Map<string, string>();
  const keep = (heading: string, cell: string): unknown =>
    extra.set(heading, joined(extra.get(heading), cell, '; '));
  for (const [column, role] of roles.entries()) {
    const cell = cells[column];
    if (!cell) continue;
    const count = isACount(role) || role === 'trade' ? parseCount(cell) : null;
    if (count !== null) counts[role] = (counts[role] ?? 0) + count;
    else if (isACount(role))
      return `“${cell}” is not a count. Write a whole number from 0 to ${grouped(MOST_COPIES)}, without separators.`;
    else if (role === 'other' || role === 'trade') keep(headings?.[column] || `Column ${column + 1}`, cell);
    else texts[role] = joined(texts[role], withoutPointZero(cell, role), role === 'note' ? '; ' : ', ');
  }
  // Where the code is all that names the set, the card's words have it.
  for (const role of KEPT_ROLES)
    if (texts[role] && (role !== 'setCode' || texts.set)) keep(ROLES[role], texts[role]);
  if (texts.currency && !texts.paid) keep(ROLES.currency, texts.currency);
  return { counts, text: (role) => texts[role] ?? '', extra: Object.fromEntries(extra) };
}

function readDetails(
  { text, extra }: Cells,
  hasFoilColumn: boolean,
): { details: LotDetails; doubts: Row['doubts'] } {
  const doubts: Row['doubts'] = [];
  const finish = parseFinish(text('foil'));
  if (!finish)
    doubts.push({
      code: 'odd-foil',
      message: `“${text('foil')}” says neither foil nor not foil. It went into the note.`,
    });
  const paid = text('paid') && joined(text('paid'), text('currency'), ' ');
  if (paid && !parsePrice(paid))
    doubts.push({
      code: 'odd-price',
      message: `“${paid}” is kept, but left out of the total. Write a price like 1000 or 12.50.`,
    });

  // Gemp marks a foil with a star after its id.
  const isStarred = /\d[a-z]?\*$/i.test(text('code') || text('name'));
  const details = {
    foil: (hasFoilColumn ? finish : parseFinish(text('variant')))?.foil === true || isStarred,
    condition: text('condition'),
    language: text('language'),
    location: text('location'),
    note: joined(text('note'), finish ? '' : text('foil'), '; '),
    variant: joined(finish?.variant, text('variant'), ', '),
    paid,
    extra,
  };
  return { details, doubts };
}

function joined(first: string | undefined, second: string, separator: string): string {
  return first && second ? first + separator + second : first || second;
}

/** A spreadsheet may write the card number 12 as `12.0`. */
function withoutPointZero(cell: string, role: Role): string {
  return ['code', 'set', 'setCode', 'number'].includes(role) ? cell.replace(/^(\d+)[.,]00?$/, '$1') : cell;
}

/** A tick counts as one. `1.000` is refused, since it is one in some countries and a thousand in others. */
export function parseCount(cell: string): number | null {
  if (YES.test(cell) && !/[.,]000$/.test(cell)) return 1;
  if (NO.test(cell)) return 0;
  const count = /\.\d{3}$/.test(cell) ? null : parseInteger(cell.replace(/^[x×]|[x×]$/i, ''));
  return count !== null && count >= 0 && count <= MOST_COPIES ? count : null;
}

/** A finish that says more than yes or no, such as `Gilded Foil` or `1st Edition`, is a variant too. */
function parseFinish(cell: string): { foil: boolean; variant?: string } | null {
  if (NO.test(cell)) return { foil: false };
  const words = fold(cell);
  if (/^(n a|non ?(foil|holo)|not? foil|normal|regular)$/.test(words)) return { foil: false };
  if (YES.test(cell) || words === 'foil') return { foil: true };
  if (/\b(non|not?) ?(foil|holo)/.test(words)) return { foil: false, variant: cell };
  if (/foil|holo|etched/.test(words)) return { foil: true, variant: cell };
  return /edition|limited|shadowless/.test(words) ? { foil: false, variant: cell } : null;
}
