// Reads a collection from CSV, from cells pasted out of a spreadsheet, or from a typed list.
import { type Problem, ProblemLog, type Source } from '../core/problem.ts';
import { decodeText } from '../core/text.ts';
import { counted, listed } from '../core/words.ts';
import type { CardLookup } from './card-lookup.ts';
import { type CardWords, labelOf, type OwnCard, typedId } from './card-words.ts';
import { isACount, namesACard, type Role } from './columns.ts';
import type { Lot } from './holding.ts';
import { identify } from './identify.ts';
import { type Layout, readLayout } from './layout.ts';
import { cardPlacer, type PlacedCard } from './place.ts';
import { type Row, rowReader } from './row.ts';

/** All the rows of one card. */
export interface SheetCard extends PlacedCard {
  detail: string;
  lots: Lot[];
  wanted: number;
}

export interface Sheet {
  layout: Layout;
  cards: SheetCard[];
  /** The card of each of the first rows, by line. */
  firstCards: Map<number, SheetCard>;
  /** How many rows could not be read. Each has an error among the problems. */
  badRows: number;
}

export interface ReadOptions {
  /** What the user says that each column holds. */
  roles?: Role[];
  /** Whether a card that is not surely in the catalogue is a new card for it. */
  grows?: boolean;
  /** Called now and then. Returning false stops the reading, which then has no value. */
  proceed?: (done: number, total: number) => boolean;
}

export const FIRST_ROWS = 50;
const ROWS_AT_A_TIME = 1000;
const MOST_PROBLEMS_OF_A_KIND = 100;
const TOTAL = /^(grand |sub)?(totals?|sum|summe|gesamt):?$/i;

/** Unlike other readers, it gives a value beside errors in single rows, so that a preview can show the rest. */
export function readSheet(
  source: Source,
  lookup: CardLookup,
  options: ReadOptions = {},
): { sheet: Sheet | null; problems: Problem[] } {
  const log = new ProblemLog(source.file);
  const layout = layoutOf(source, lookup, log);
  if (layout && options.roles)
    layout.roles = layout.roles.map((_role, place) => options.roles?.[place] ?? 'none');
  const sheet = layout && readRows(layout, lookup, options, log);
  return { sheet, problems: shortened(log.finish(null).problems) };
}

function layoutOf({ bytes }: Source, lookup: CardLookup, log: ProblemLog): Layout | null {
  const text = decodeText(bytes);
  if (text.includes('\0'))
    return log.error(
      'not-a-table',
      'This is not a text file. Save the sheet as CSV, or copy its cells and paste them.',
    );
  if (/^\s*(<[?!a-z]|[{[]\s*["{])/i.test(text))
    return log.error(
      'not-a-table',
      'This is XML, HTML or JSON. A collection is read from CSV, or from a list with a card on each line.',
    );
  return text.trim() ? readLayout(text, lookup, log) : log.error('empty', 'There is nothing in it.');
}

function readRows(
  layout: Layout,
  lookup: CardLookup,
  { grows = false, proceed }: ReadOptions,
  log: ProblemLog,
): Sheet | null {
  const sheet: Sheet = { layout, cards: [], firstCards: new Map(), badRows: 0 };
  if (!checkColumns(layout, log)) return sheet;
  const read = rowReader(layout);
  const cardOf = cardGatherer(sheet.cards, lookup, grows, log);
  const uncounted: number[] = [];
  for (const [index, tableRow] of layout.rows.entries()) {
    if (index % ROWS_AT_A_TIME === 0 && proceed?.(index, layout.rows.length) === false) return null;
    const { cells, line } = tableRow;
    if (layout.headings?.every((heading, place) => heading === cells[place])) continue;
    const row = read(tableRow);
    if (typeof row === 'string') {
      sheet.badRows++;
      log.error('bad-row', row, line);
    } else if (namesNoCard(row.words, cells, lookup)) {
      log.warn('no-card', `“${cells.filter(Boolean).join(', ')}” names no card, and was left out.`, line);
    } else {
      if (row.isUncounted) uncounted.push(line);
      if (row.oddFoil)
        log.warn('odd-foil', `“${row.oddFoil}” says neither foil nor not foil. It went into the note.`, line);
      // A checklist names every card, and those that are not owned are of interest only to a catalogue.
      if (row.lots.length === 0 && row.wanted === 0 && !grows) continue;
      const card = cardOf(row, line);
      card.lots.push(...row.lots);
      card.wanted += row.wanted;
      if (index < FIRST_ROWS) sheet.firstCards.set(line, card);
    }
  }
  if (uncounted.length > 0)
    log.warn(
      'no-count',
      `An empty count was read as none owned, in ${counted(uncounted.length, 'row')} from here on.`,
      uncounted[0],
    );
  return sheet;
}

function checkColumns({ headings, roles, rows }: Layout, log: ProblemLog): boolean {
  if (!roles.some(namesACard)) {
    log.error(
      'no-card-column',
      'No column says which card a row is. Head one with Name or ID, or two with Set and Number.',
    );
    return false;
  }
  if (rows.length === 0) log.warn('no-rows', 'There are headings, and no rows below them.');
  const unused = roles.flatMap((role, place) =>
    role === 'none' && rows.some(({ cells }) => cells[place])
      ? [headings?.[place] || `column ${place + 1}`]
      : [],
  );
  if (unused.length > 0)
    log.warn(
      'unused-columns',
      `${unused.length === 1 ? 'This column is' : 'These columns are'} left out: ${listed(unused)}.`,
    );
  if (!roles.some(isACount)) log.warn('no-count-column', 'No column is a count, so each row is one copy.');
  return true;
}

/** An empty place for the card, or a sum at the foot of the table. */
function namesNoCard(words: CardWords, cells: readonly string[], lookup: CardLookup): boolean {
  if (!words.code && !words.name && !words.number) return true;
  return TOTAL.test(labelOf(words)) && cells.filter(Boolean).length <= 3 && !identify(lookup, words).card;
}

/** Returns a function that gives the card of a row. Each spelling is looked up, and doubted, only once. */
function cardGatherer(
  cards: SheetCard[],
  lookup: CardLookup,
  grows: boolean,
  log: ProblemLog,
): (row: Row, line: number) => SheetCard {
  const place = cardPlacer(lookup, grows);
  const bySpelling = new Map<string, SheetCard>();
  const byId = new Map<string, SheetCard>();
  return ({ words, rarity, detail }, line) => {
    const spelling = typedId(words) + rarity;
    const seen = bySpelling.get(spelling);
    if (seen) return seen;

    const { doubt, ...placed } = place(words, rarity);
    if (doubt) log.warn(doubt.code, doubt.message, line);
    // `fox` further down is not another new card.
    const key = placed.status === 'new' ? placed.id.toLowerCase() : placed.id;
    const card = byId.get(key) ?? { ...placed, detail, lots: [], wanted: 0 };
    if (!byId.has(key)) cards.push(card);
    byId.set(key, card);
    bySpelling.set(spelling, card);
    return card;
  };
}

export function newCardsOf({ cards }: Sheet): OwnCard[] {
  return cards
    .filter(({ status }) => status === 'new')
    .map(({ id, words, detail }) => ({ id, ...words, detail }));
}

/** A wrong column can spoil every row, and nobody reads the same complaint 100,000 times. */
function shortened(problems: Problem[]): Problem[] {
  return [...Map.groupBy(problems, ({ code }) => code).values()].flatMap((alike) => {
    const next = alike[MOST_PROBLEMS_OF_A_KIND];
    if (!next) return alike;
    const message = `There are ${counted(alike.length - MOST_PROBLEMS_OF_A_KIND, 'more row')} like this, from here on.`;
    return [...alike.slice(0, MOST_PROBLEMS_OF_A_KIND), { ...next, message }];
  });
}
