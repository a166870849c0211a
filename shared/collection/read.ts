// Reads a collection from CSV, from cells pasted out of a spreadsheet, or from a typed list.
import { type Problem, ProblemLog, type Source } from '../core/problem.ts';
import { saysTotal } from '../core/table.ts';
import { decodeText } from '../core/text.ts';
import { counted, grouped } from '../core/words.ts';
import type { CardLookup } from './card-lookup.ts';
import { type CardWords, labelOf, type OwnCard, typedId } from './card-words.ts';
import { checkColumns, checkFoilCounts, onlyListsCards } from './column-checks.ts';
import { isACount, type Role } from './columns.ts';
import type { Lot } from './holding.ts';
import { identify } from './identify.ts';
import { type Layout, readLayout } from './layout.ts';
import { cardMatcher, keepingListing, type MatchedCard } from './match.ts';
import { type Row, rowReader } from './row.ts';

/** All the rows of one card. */
export interface FileCard extends MatchedCard {
  detail: string;
  rarity: string;
  lots: Lot[];
  wanted: number;
}

export interface CollectionFile {
  layout: Layout;
  cards: FileCard[];
  /** The card of each of the first rows, by line. */
  firstCards: Map<number, FileCard>;
  /** How many rows could not be read. Each has an error among the problems. */
  badRows: number;
  /** It only lists a game's cards, so none of them is owned. */
  isCardList: boolean;
}

export interface ReadOptions {
  /** What the user says that each column holds. */
  roles?: Role[];
  /** Whether a card that is not surely in the catalogue is a new card for it. */
  grows?: boolean;
  /** Whether a count beside a count of foils includes those. */
  foilsIncluded?: boolean;
  /** Whether a file that only lists cards counts as one copy of each. */
  oneEach?: boolean;
  /** Called now and then. Returning false stops the reading, which then has no value. */
  proceed?: (done: number, total: number) => boolean;
}

export const FIRST_ROWS = 50;
const MOST_LINES = 250_000;
const ROWS_AT_A_TIME = 1000;
const MOST_PROBLEMS_OF_A_KIND = 100;
const ONLY_LISTS = 'The file only lists cards, and does not say that you own them.';
const IF_OWNED = 'If you do, tick “I own one of each” in the preview, or give --one-each.';

/** Unlike other readers, it gives a value beside errors in single rows, so that a preview can show the rest. */
export function readCollection(
  source: Source,
  lookup: CardLookup,
  options: ReadOptions = {},
): { file: CollectionFile | null; problems: Problem[] } {
  const log = new ProblemLog(source.file);
  const layout = layoutOf(source, lookup, log);
  if (layout && options.roles)
    layout.roles = layout.roles.map((_role, column) => options.roles?.[column] ?? 'none');
  if (layout && options.foilsIncluded && !layout.roles.includes('total'))
    layout.roles = layout.roles.map((role) => (role === 'count' ? 'total' : role));
  const file = layout && readRows(layout, lookup, options, log);
  return { file, problems: shortened(log.finish(null).problems) };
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
  if (text.split('\n', MOST_LINES + 2).length > MOST_LINES + 1)
    return log.error(
      'limit',
      `The file has more than the limit of ${grouped(MOST_LINES)} lines. Import it in parts.`,
    );
  return text.trim() ? readLayout(text, lookup, log) : log.error('empty', 'There is nothing in it.');
}

function readRows(
  layout: Layout,
  lookup: CardLookup,
  { roles, grows = false, oneEach = false, proceed }: ReadOptions,
  log: ProblemLog,
): CollectionFile | null {
  const isCardList = !oneEach && onlyListsCards(layout);
  const file: CollectionFile = { layout, cards: [], firstCards: new Map(), badRows: 0, isCardList };
  if (!checkColumns(layout, log)) return file;
  if (isCardList && !grows) {
    log.error('card-list', `${ONLY_LISTS} To add them as a game, import it in Files. ${IF_OWNED}`);
    return file;
  }
  if (isCardList) log.warn('no-count-in-list', `${ONLY_LISTS} They go to the catalogue only. ${IF_OWNED}`);
  else if (!layout.roles.some(isACount))
    log.warn('no-count-column', 'No column is a count, so each row is one copy.');
  const read = rowReader(layout);
  const cardOf = cardGatherer(file.cards, lookup, grows, log);
  const uncounted: number[] = [];
  for (const [index, tableRow] of layout.rows.entries()) {
    if (index % ROWS_AT_A_TIME === 0 && proceed?.(index, layout.rows.length) === false) return null;
    const { cells, line } = tableRow;
    if (layout.headings?.every((heading, column) => heading === cells[column])) continue;
    const row = read(tableRow);
    if (typeof row === 'string') {
      file.badRows++;
      log.error('bad-row', row, line);
    } else if (namesNoCard(row.words, cells, lookup)) {
      log.warn('no-card', `“${cells.filter(Boolean).join(', ')}” names no card, and was left out.`, line);
    } else if (row.isInList) {
      log.warn(
        'in-a-list',
        `“${labelOf(row.words)}” is in a list, not in a binder, so it is not counted as owned.`,
        line,
      );
    } else {
      if (row.isUncounted) uncounted.push(line);
      for (const { code, message } of row.doubts) log.warn(code, message, line);
      // A checklist names every card, and those that are not owned are of interest only to a catalogue.
      if (row.lots.length === 0 && row.wanted === 0 && !grows) continue;
      const { card, listedAs } = cardOf(row, line);
      if (!isCardList) card.lots.push(...row.lots.map((lot) => keepingListing(lot, listedAs)));
      card.wanted += row.wanted;
      if (index < FIRST_ROWS) file.firstCards.set(line, card);
    }
  }
  if (!roles) checkFoilCounts(layout, log);
  if (uncounted.length > 0)
    log.warn(
      'no-count',
      `An empty count was read as none owned, in ${counted(uncounted.length, 'row')} from here on.`,
      uncounted[0],
    );
  return file;
}

/** An empty cell for the card, or a sum at the foot of the table. */
function namesNoCard(words: CardWords, cells: readonly string[], lookup: CardLookup): boolean {
  if (!words.code && !words.name && (!words.number || cells.some(saysTotal))) return true;
  return saysTotal(labelOf(words)) && cells.filter(Boolean).length <= 3 && !identify(lookup, words).card;
}

interface Gathered {
  card: FileCard;
  listedAs?: string;
}

/** Returns a function that gives the card of a row. Each spelling is looked up, and doubted, only once. */
function cardGatherer(
  cards: FileCard[],
  lookup: CardLookup,
  grows: boolean,
  log: ProblemLog,
): (row: Row, line: number) => Gathered {
  const match = cardMatcher(lookup, grows);
  const bySpelling = new Map<string, Gathered>();
  const byId = new Map<string, FileCard>();
  return ({ words, hints, detail }, line) => {
    const spelling = [typedId(words), hints.rarity, hints.setCode, hints.outsideId].join('\t');
    const seen = bySpelling.get(spelling);
    if (seen) return seen;

    const { doubt, listedAs, ...matched } = match(words, hints);
    if (doubt) log.warn(doubt.code, doubt.message, line);
    // `fox` further down is not another new card.
    const key = matched.status === 'new' ? matched.id.toLowerCase() : matched.id;
    const card = byId.get(key) ?? { ...matched, detail, rarity: hints.rarity ?? '', lots: [], wanted: 0 };
    if (!byId.has(key)) cards.push(card);
    byId.set(key, card);
    bySpelling.set(spelling, { card, listedAs });
    return { card, listedAs };
  };
}

export function newCardsOf({ cards }: CollectionFile): OwnCard[] {
  return cards
    .filter(({ status }) => status === 'new')
    .map(({ id, words, detail, rarity }) => ({ id, ...words, detail, rarity }));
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
