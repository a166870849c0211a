import type { CardGame } from '../../cards/card-game.ts';
import { CARD_LIST_HEADINGS, isCollectionTable } from '../../core/collection-table.ts';
import { ProblemLog } from '../../core/problem.ts';
import { findColumns, readTable, writeCsv } from '../../core/table.ts';
import { listDeck } from '../deck.ts';
import { zoneWord } from '../layout.ts';
import type { Dialect } from './dialect.ts';
import { emptyListing, type DeckListing, type NamedDeck, readCount } from './listing.ts';
import { sectionOf } from './text-read.ts';

const COLUMNS = {
  quantity: ['quantity', 'qty', 'count', 'copies', 'amount', '#'],
  id: ['id', 'card id', 'collector info', 'collectors info', 'card number', 'card no', 'tag'],
  name: ['name', 'card name', 'card title', 'title', 'card'],
  subtitle: ['subtitle'],
  zone: ['zone', 'section', 'board', 'side'],
  set: ['set', 'set code', 'edition'],
  number: ['collector number', 'number'],
  type: ['type', 'card type'],
  cardText: CARD_LIST_HEADINGS,
};

/** The zone of the row that holds the deck's notes. */
const NOTES = 'notes';

/** What the header of a table of cards says that it is. Null if there is none. */
export function kindOfTable(head: string): 'deck' | 'other' | null {
  const text = head.replace(/\r\n?/g, '\n');
  const quiet = new ProblemLog('');
  // The head of a long file may end inside a quoted cell.
  const rows = readTable(text, quiet) ?? readTable(`${text}"`, quiet);
  const { columns } = (rows && findColumns(rows, COLUMNS)) ?? {};
  if (!columns || (columns.id ?? columns.name) === undefined || Object.keys(columns).length < 2) return null;
  // A list of a game's cards has no counts, and words of the cards' own.
  return isCollectionTable(head) || ('cardText' in columns && !('quantity' in columns)) ? 'other' : 'deck';
}

/** Without a column of counts, each row is one copy. */
export function readCsvListing(text: string, dialect: Dialect, log: ProblemLog): DeckListing | null {
  const rows = readTable(text, log);
  if (!rows) return null;
  const table = findColumns(rows, COLUMNS);
  if (!table || (table.columns.id ?? table.columns.name) === undefined) {
    return log.error('not-a-deck', 'The table has no column called Name or ID.', rows[0]?.line);
  }

  if ('cardText' in table.columns && !('quantity' in table.columns))
    return log.error(
      'not-a-deck',
      'This table lists cards with their text and without counts, so it is no deck.',
      table.header.line,
    );

  const listing = emptyListing();
  for (const { cells, line } of table.body) {
    const cell = (column: keyof typeof COLUMNS): string => cells[table.columns[column] ?? -1] ?? '';
    const name = [cell('name'), cell('subtitle')].filter(Boolean).join(', ').replace('|', ',');
    if (cell('zone').toLowerCase() === NOTES) {
      listing.notes.push(name);
      continue;
    }
    const [ofZone, ofType] = [cell('zone'), cell('type')].map((word) => sectionOf(dialect.readHeading(word)));
    const section = ofZone === 'maybe' ? ofZone : (ofType ?? ofZone);
    if (section !== undefined) listing.sections.add(section);
    listing.cards.push({
      line,
      text: name || cell('id') || cells.join(' ').trim(),
      id: cell('id') || undefined,
      set: cell('set') || undefined,
      number: cell('number') || undefined,
      ...readCount(cell('quantity').replace(/^[x×]|[x×]$/i, '')),
      section,
    });
  }
  // Our own tables name every zone, so one without a Ring-bearer has none.
  const namesZones = table.header.cells[table.columns.zone ?? -1]?.toLowerCase() === 'zone';
  if (namesZones) listing.sections.add('ring-bearer');
  return listing;
}

export function writeDeckCsv({ deck }: NamedDeck, game: CardGame): string {
  const lines = listDeck(deck, game).map(({ zone, quantity, id = '', name }) => [
    zoneWord(game, zone),
    quantity,
    id,
    name,
  ]);
  return writeCsv([
    ['Zone', 'Quantity', 'ID', 'Name'],
    ...lines,
    ...(deck.notes.trim() ? [[NOTES, '', '', deck.notes]] : []),
  ]);
}
