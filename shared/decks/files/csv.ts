import { parseInteger } from '../../core/numbers.ts';
import { ProblemLog } from '../../core/problem.ts';
import { findColumns, readTable, writeCsv } from '../../core/table.ts';
import type { CardIndex } from '../card-index.ts';
import { listDeck } from '../deck.ts';
import type { Listing, NamedDeck } from './listing.ts';
import { readSection } from './sections.ts';

const COLUMNS = {
  quantity: ['quantity', 'qty', 'count', 'copies', 'amount', '#'],
  id: ['id', 'card id', 'collector info', 'collectors info', 'card number', 'card no', 'tag'],
  name: ['name', 'card name', 'card title', 'title', 'card'],
  subtitle: ['subtitle'],
  zone: ['zone', 'section', 'side'],
  type: ['type', 'card type'],
  /** A table with any of these is a collection. */
  ofCollections: ['foil', 'condition', 'language', 'location', 'owned', 'have'],
};

/** The zone of the row that holds the deck's notes. */
const NOTES = 'notes';

/** What the header of a table of cards says that it is. Null if there is none. */
export function kindOfTable(head: string): 'deck' | 'collection' | null {
  const [text, quiet] = [head.replace(/\r\n?/g, '\n'), new ProblemLog('')];
  // The head of a long file may end inside a quoted cell.
  const rows = readTable(text, quiet) ?? readTable(`${text}"`, quiet);
  const { columns } = (rows && findColumns(rows, COLUMNS)) ?? {};
  if (!columns || (columns.id ?? columns.name) === undefined || Object.keys(columns).length < 2) return null;
  return columns.ofCollections === undefined ? 'deck' : 'collection';
}

/** Without a column of counts, each row is one copy. */
export function readCsvListing(text: string, log: ProblemLog): Listing | null {
  const rows = readTable(text, log);
  if (!rows) return null;
  const table = findColumns(rows, COLUMNS);
  if (!table || (table.columns.id ?? table.columns.name) === undefined) {
    return log.error('not-a-deck', 'The table has no column called Name or ID.', rows[0]?.line);
  }

  const listing: Listing = { notes: [], cards: [], statesBearer: false };
  for (const { cells, line } of table.body) {
    const cell = (column: keyof typeof COLUMNS): string => cells[table.columns[column] ?? -1] ?? '';
    const [id, count] = [cell('id'), cell('quantity').replace(/^[x×]|[x×]$/i, '')];
    const name = [cell('name'), cell('subtitle')].filter(Boolean).join(', ').replace('|', ',');
    const quantity = count === '' ? 1 : parseInteger(count);
    if (cell('zone').toLowerCase() === NOTES) listing.notes.push(name);
    else {
      const section = readSection(cell('type')) ?? readSection(cell('zone'));
      listing.cards.push({
        line,
        text: name || id || cells.join(' ').trim(),
        id: id || undefined,
        quantity: quantity ?? 1,
        ...(quantity === null && { badCount: count }),
        section,
      });
    }
  }
  // Our own tables name every zone, so one without a Ring-bearer has none.
  const namesZones = table.header.cells[table.columns.zone ?? -1]?.toLowerCase() === 'zone';
  return {
    ...listing,
    statesBearer: namesZones || listing.cards.some(({ section }) => section === 'ring-bearer'),
  };
}

export function writeDeckCsv({ deck }: NamedDeck, cards: CardIndex): string {
  const lines = listDeck(deck, cards).map(({ zone, quantity, id = '', name }) => [zone, quantity, id, name]);
  return writeCsv([
    ['Zone', 'Quantity', 'ID', 'Name'],
    ...lines,
    ...(deck.notes.trim() ? [[NOTES, '', '', deck.notes]] : []),
  ]);
}
