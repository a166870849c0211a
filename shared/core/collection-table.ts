// The headings of a collection's table. They are here because readers of decks and of card lists must leave such a table alone.
import { ProblemLog } from './problem.ts';
import { findColumns, readTable, type TableRow } from './table.ts';

const COLUMNS = [
  ...(['count', 'total', 'foilCount', 'want', 'trade'] as const),
  ...(['code', 'name', 'subtitle', 'set', 'setCode', 'number', 'outsideId', 'rarity', 'detail'] as const),
  ...(['foil', 'variant', 'condition', 'language', 'location', 'locationType', 'note'] as const),
  ...(['paid', 'currency'] as const),
];

export type CollectionColumn = (typeof COLUMNS)[number];

/**
 * What people head each column with, and the further headings that programs export. The earlier heading wins where
 * a table has two. Case, spaces and punctuation make no difference.
 */
const HEADINGS_BY_SOURCE: Record<string, Partial<Record<CollectionColumn, string>>> = {
  'A spreadsheet': {
    count:
      'owned, have, qty owned, quantity owned, number owned, copies owned, count, quantity, qty, copies, amount, own, regular, normal, non-foil, anzahl, menge, quantité, cantidad, aantal',
    total: 'total quantity, total count, total copies',
    foilCount: 'foil count, foil quantity, foils, qty foil, foils owned',
    want: 'want, wanted, wants, need, needed, wishlist, want list',
    trade: 'trade, for trade, trades, trade count',
    code: 'card id, collector info, collectors info, card code, code, gemp id, lackey id, blueprint id, imagefile, id',
    name: 'card name, card title, name, title, card, karte, kartenname, nom, carte, nombre, naam',
    subtitle: 'subtitle, card subtitle',
    set: 'set name, edition name, set, expansion, edition, series',
    // `Set` is the code in a table that has `Set name` too.
    setCode: 'set number, set code, set id, set no, edition code, set, edition',
    number: 'card number, collector number, collectors number, card no, number, no, nr, num, nummer, #',
    rarity: 'rarity',
    detail: 'type, card type, detail, kind',
    foil: 'foil, is foil, finish, foiled',
    variant: 'variant',
    condition: 'condition, cond, grade, zustand, état',
    language: 'language, lang, sprache, langue, idioma, taal',
    location: 'location, binder, box, storage, where, ort',
    note: 'note, notes, comment, comments, remark, remarks, notiz',
    paid: 'paid, price paid, bought for, kaufpreis, prix d’achat',
    currency: 'currency',
  },
  Archidekt: { outsideId: 'Scryfall ID', paid: 'Purchase Price' },
  Cardmarket: { count: 'groupCount' },
  Deckbox: { trade: 'Tradelist Count', paid: 'My Price' },
  'Decked Builder': { total: 'Total Qty', count: 'Reg Qty', foilCount: 'Foil Qty' },
  'Delver Lens': { count: 'QuantityX' },
  'Dragon Shield': {
    location: 'Folder Name',
    trade: 'Trade Quantity',
    foil: 'Printing',
    paid: 'Price Bought',
  },
  ManaBox: { location: 'Binder Name', locationType: 'Binder Type', currency: 'Purchase price currency' },
  Moxfield: { trade: 'Tradelist Count', paid: 'Purchase Price' },
  MTGGoldfish: { variant: 'Variation', outsideId: 'Scryfall ID' },
  MTGO: { foil: 'Premium', note: 'Annotation' },
  TCGplayer: { foil: 'Printing' },
  TopDecked: { paid: 'Acquired Price' },
};

export const COLLECTION_HEADINGS = Object.fromEntries(
  COLUMNS.map((column) => [
    column,
    Object.values(HEADINGS_BY_SOURCE).flatMap((headings) => headings[column]?.split(', ') ?? []),
  ]),
) as Record<CollectionColumn, string[]>;

const {
  count,
  total,
  foilCount,
  foil,
  condition,
  language,
  location,
  paid,
  trade,
  want,
  code,
  name,
  number,
} = COLLECTION_HEADINGS;

/** What only a list of a game's cards has. */
export const CARD_LIST_HEADINGS = [
  'text',
  'card text',
  'game text',
  'rules text',
  'oracle text',
  'effect',
  'imagefile',
  'image',
];

const SIGNS = {
  card: [...code, ...name, ...number, 'idProduct'],
  count: [...count, ...total, ...foilCount],
  /** What no deck and no list of a game's cards has. */
  ownership: ['owned', 'have', ...foilCount, ...paid, ...trade, ...want],
  /** What a list of a game's cards may have too. */
  details: [...foil, ...condition, ...language, ...location],
  cardFacts: CARD_LIST_HEADINGS,
  boardGame: ['objectname'],
};

/**
 * By the start of a table: `collection` if it says what someone owns, and `counted` if it has only counts, as a deck
 * may. Null for all else, such as a list of a game's cards, or BoardGameGeek's list of board games.
 */
export function kindOfCardTable(head: string): 'collection' | 'counted' | null {
  const has = findColumns(firstRows(head), SIGNS)?.columns ?? {};
  if (!('card' in has) || 'boardGame' in has) return null;
  if ('ownership' in has || ('details' in has && ('count' in has || !('cardFacts' in has))))
    return 'collection';
  return 'count' in has ? 'counted' : null;
}

export function isCollectionTable(head: string): boolean {
  return kindOfCardTable(head) === 'collection';
}

function firstRows(head: string): TableRow[] {
  const [text, quiet] = [head.replace(/\r\n?/g, '\n'), new ProblemLog('')];
  // The head of a long file may end inside a quoted cell.
  return readTable(text, quiet) ?? readTable(`${text}"`, quiet) ?? [];
}
