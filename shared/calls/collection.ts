import * as z from 'zod';
import type { OwnCard } from '../collection/card-words.ts';
import { type Role, ROLES } from '../collection/columns.ts';
import { type HeldCard, type Lot, MOST_COPIES, type Size } from '../collection/holding.ts';
import type { Amounts } from '../collection/price.ts';
import type { Catalogue, CatalogueBox } from '../core/catalogue.ts';
import type { Problem } from '../core/problem.ts';
import { call } from './contract.ts';
import type { Destination } from './routes.ts';

export type CollectionTopic = 'collections' | 'catalogues';

/** The one that decks are compared with. It is always there, and its catalogue is the LOTR TCG. */
export const DEFAULT_COLLECTION = 'default';

export interface Collection {
  id: string;
  name: string;
  catalogueId: string;
}

export function scopeOf(collectionId: string): string {
  return `collections/${collectionId}`;
}

export interface CollectionView {
  held: Record<string, HeldCard>;
  /** Where the next page begins. Null on the last. */
  next: string | null;
  revision: number;
}

export interface CardChanges {
  revision: number;
  /** Null for a card that has left the collection. */
  cards: [cardId: string, held: HeldCard | null][];
}

/** What a window needs to know of a catalogue before it has the cards. */
export interface CatalogueInfo extends Pick<Catalogue, 'id' | 'title'> {
  source: 'card-game' | 'own' | 'other';
  /** False for a catalogue that has only what was owned, and so would always be complete. */
  showsCompletion: boolean;
  hasBoxes: boolean;
  /** It takes so long to load that a window shows the collection first, and main leaves it to a worker. */
  isLarge: boolean;
  /** It changes when the cards do. Empty for a card game, whose loader keeps track of that. */
  edition: string;
}

export interface MoveTotals {
  matched: number;
  /** Cards that are kept as typed, and the names of the first few. */
  typed: number;
  examples: string[];
}

export interface ImportTotals {
  copies: number;
  cards: number;
  foils: number;
  wanted: number;
  forTrade: number;
  paid: Amounts;
  /** Cards that are kept as typed. */
  typed: number;
  /** Cards that the user's own catalogue gains. */
  added: number;
  badRows: number;
  problems: Problem[];
}

export interface ImportPreview extends ImportTotals {
  headings: string[] | null;
  roles: Role[];
  rowCount: number;
  isCardList: boolean;
  /** The first rows, each with what it was understood as. `card` is null if it brings nothing. */
  rows: {
    line: number;
    cells: string[];
    card: { label: string; status: 'known' | 'typed' | 'new' } | null;
  }[];
}

const text = z.string().trim();
const name = text.min(1).max(200);
const count = z.int().min(0).max(MOST_COPIES);
const details = z.object({
  foil: z.boolean(),
  condition: text,
  language: text,
  location: text,
  note: text,
  variant: text.optional(),
  paid: text.optional(),
  extra: z.record(z.string(), z.string()).optional(),
});
const words = z.object({ code: text, name: text, set: text, number: text });

const collection = z.object({ collectionId: z.string().default(DEFAULT_COLLECTION) });
const card = collection.extend({ cardId: z.string().min(1) });
/** Changes in a row with the same run are one step of Undo. */
const run = z.string().nullish();
/** `words` name a card that the collection does not have yet. Without them, the catalogue is asked. */
const anyCard = card.extend({ words: words.optional(), run });
const catalogue = z.object({ catalogueId: z.string() });
/** A change to a catalogue is undone in the collection that it was made from, or else in its first. */
const catalogueEdit = catalogue.extend({ collectionId: z.string().optional(), run });
const moveOrder = collection.extend({ catalogueId: z.string(), isTrial: z.boolean().default(false) });

const importOrder = collection.extend({
  source: z.union([z.object({ path: z.string().min(1) }), z.object({ text: z.string() })]),
  /** Left out, they are worked out from the table. */
  roles: z.array(z.enum(Object.keys(ROLES) as Role[])).optional(),
  /** `catalogue` only adds cards to the user's own catalogue. */
  mode: z.enum(['add', 'replace', 'catalogue']).default('add'),
  /** Whether the user's own catalogue takes in the cards that it lacks. */
  grows: z.boolean().default(false),
  /** Whether a file that only lists cards counts as one copy of each. */
  oneEach: z.boolean().default(false),
});

export type ImportOrder = z.output<typeof importOrder>;

export type MoveOrder = z.output<typeof moveOrder>;

export const collectionCalls = {
  'collection:list': call(z.object({})).returns<Collection[]>(),
  /** The id of the one that was changed last. */
  'collection:last-used': call(z.object({})).returns<string>(),
  /** Without a `catalogueId`, it gets a new catalogue of the user's own. Returns its id. */
  'collection:create': call(z.object({ name, catalogueId: z.string().optional() })).returns<string>(),
  /** Makes a collection that is named after its catalogue. */
  'collection:start': call(catalogue).returns<Destination>(),
  /** An empty collection of the catalogue that knows most of a file's cards, or of a new one. Returns its id. */
  'collection:create-for-file': call(z.object({ path: z.string() })).returns<string>(),
  /** Onto another catalogue. A trial only counts. */
  'collection:move': call(moveOrder).returns<MoveTotals>(),
  'collection:rename': call(collection.extend({ name })).returns(),

  /** Copies owned, by card id. Cards that are not owned are absent. */
  'collection:counts': call(collection).returns<Partial<Record<string, number>>>(),
  'collection:size': call(collection).returns<Size>(),
  'collection:view': call(
    collection.extend({ after: z.string().default(''), limit: z.int().min(1).optional() }),
  ).returns<CollectionView>(),
  /** Null if too much has changed to list. */
  'collection:changes': call(collection.extend({ since: z.int() })).returns<CardChanges | null>(),
  'collection:lots': call(card).returns<Lot[]>(),

  /** Without `takesDetailed`, it refuses a count that the copies without details cannot make up. */
  'collection:set-count': call(
    anyCard.extend({ count, takesDetailed: z.boolean().default(false) }),
  ).returns(),
  'collection:set-lots': call(
    anyCard.extend({
      lots: z.array(details.extend({ count: z.int().min(1), trade: z.int().min(0).optional() })),
    }),
  ).returns(),
  'collection:set-wanted': call(anyCard.extend({ count })).returns(),
  'collection:set-for-trade': call(anyCard.extend({ count })).returns(),
  /** Makes sure that the want list has at least these copies, beyond those owned. */
  'collection:want': call(
    collection.extend({ cards: z.array(z.object({ cardId: z.string().min(1), count })) }),
  ).returns(),
  /** Adds a card by its id, or as typed. A negative count takes copies away. */
  'collection:add': call(
    collection.extend({
      card: z.union([z.string().min(1), words]),
      words: words.optional(),
      run,
      count: z.int().min(-MOST_COPIES).max(MOST_COPIES),
      to: z.union([details, z.literal('want-list')]),
    }),
  ).returns<{ cardId: string; copies: number; wanted: number }>(),
  'collection:add-box': call(collection.extend({ boxId: z.string(), details })).returns(),
  /** Says which card of the catalogue a card that was kept as typed is. */
  'collection:match': call(card.extend({ matchId: z.string().min(1) })).returns(),

  /** Whether a dropped file is for the import preview, and not for another tool. */
  'collection:takes-file': call(z.object({ path: z.string() })).returns<boolean>(),
  /** Null if the user cancels the dialog. */
  'collection:choose-file': call(z.object({})).returns<string | null>(),
  /** These two return null if the user cancels the work. */
  'collection:preview': call(importOrder).returns<ImportPreview | null>(),
  'collection:import': call(
    importOrder.extend({ skipsBadRows: z.boolean().default(false) }),
  ).returns<ImportTotals | null>(),

  'collection:catalogues': call(z.object({})).returns<Pick<Catalogue, 'id' | 'title'>[]>(),
  'collection:catalogue': call(collection).returns<Catalogue>(),
  'collection:catalogue-info': call(collection).returns<CatalogueInfo>(),
  'collection:boxes': call(collection).returns<CatalogueBox[]>(),
  'collection:own-cards': call(catalogue).returns<OwnCard[]>(),
  /** Without an id, it is a new card. Returns the id. */
  'collection:put-own-card': call(
    catalogueEdit.extend({
      card: words.extend({ id: z.string().optional(), detail: text, rarity: text.default('') }),
      /** Whether it is listed for its own sake, and not because a copy is being added. */
      isForChecklist: z.boolean().default(false),
    }),
  ).returns<string>(),
  /** Copies of it stay in their collections, as typed. */
  'collection:remove-own-card': call(catalogueEdit.extend({ cardId: z.string() })).returns(),
};
