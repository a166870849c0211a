import * as z from 'zod';
import type { CardWords, OwnCard } from '../collection/card-words.ts';
import { type Role, ROLES } from '../collection/columns.ts';
import { type Lot, MOST_COPIES } from '../collection/holding.ts';
import type { Catalogue } from '../core/catalogue.ts';
import type { Problem } from '../core/problem.ts';
import { call } from './contract.ts';

export type CollectionTopic = 'collections' | 'catalogues';

/** The one that decks are compared with. It is always there, and its catalogue is the LOTR TCG. */
export const DEFAULT_COLLECTION = 'default';

export interface Collection {
  id: string;
  name: string;
  catalogueId: string;
}

/** A card's line in a collection. */
export interface HeldCard {
  words: CardWords;
  copies: number;
  /** How many of the copies are in lots with details. */
  detailed: number;
  wanted: number;
  summary: string;
}

export interface CollectionView {
  held: Partial<Record<string, HeldCard>>;
  /** What Undo and Redo would do, in words. */
  undo: string | null;
  redo: string | null;
}

export interface ImportTotals {
  copies: number;
  cards: number;
  wanted: number;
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
const details = z.object({ foil: z.boolean(), condition: text, language: text, location: text, note: text });
const words = z.object({ code: text, name: text, set: text, number: text });

const collection = z.object({ collectionId: z.string().default(DEFAULT_COLLECTION) });
const card = collection.extend({ cardId: z.string().min(1) });
/** `words` name a card that neither the catalogue nor the collection has. */
const anyCard = card.extend({ words: words.optional() });
const catalogue = z.object({ catalogueId: z.string() });

const importOrder = collection.extend({
  source: z.union([z.object({ path: z.string().min(1) }), z.object({ text: z.string() })]),
  /** Left out, they are worked out from the table. */
  roles: z.array(z.enum(Object.keys(ROLES) as Role[])).optional(),
  /** `catalogue` only adds cards to the user's own catalogue. */
  mode: z.enum(['add', 'replace', 'catalogue']).default('add'),
  /** Whether the user's own catalogue takes in the cards that it lacks. */
  grows: z.boolean().default(false),
});

export type ImportOrder = z.output<typeof importOrder>;

export const collectionCalls = {
  'collection:list': call(z.object({})).returns<Collection[]>(),
  /** Without a `catalogueId`, it gets a new catalogue of the user's own. Returns its id. */
  'collection:create': call(z.object({ name, catalogueId: z.string().optional() })).returns<string>(),
  'collection:rename': call(collection.extend({ name })).returns(),

  /** Copies owned, by card id. Cards that are not owned are absent. */
  'collection:counts': call(collection).returns<Partial<Record<string, number>>>(),
  'collection:view': call(collection).returns<CollectionView>(),
  'collection:lots': call(card).returns<Lot[]>(),

  /** Changes only the copies without details, and refuses a count that those cannot make up. */
  'collection:set-count': call(anyCard.extend({ count })).returns(),
  'collection:set-lots': call(
    anyCard.extend({ lots: z.array(details.extend({ count: z.int().min(1) })) }),
  ).returns(),
  'collection:set-wanted': call(anyCard.extend({ count })).returns(),
  /** Makes sure that the want list has at least these copies, beyond those owned. */
  'collection:want': call(
    collection.extend({ cards: z.array(z.object({ cardId: z.string().min(1), count })) }),
  ).returns(),
  /** Adds a card by its id, or as typed. A negative count takes copies away. */
  'collection:add': call(
    collection.extend({
      card: z.union([z.string().min(1), words]),
      count: z.int().min(-MOST_COPIES).max(MOST_COPIES),
      to: z.union([details, z.literal('want-list')]),
    }),
  ).returns<{ cardId: string; copies: number; wanted: number }>(),
  'collection:add-box': call(collection.extend({ boxId: z.string(), details })).returns(),
  /** Says which card of the catalogue a card that was kept as typed is. */
  'collection:match': call(card.extend({ matchId: z.string().min(1) })).returns(),
  /** Returns what was undone or redone, in words, or null if there was nothing. */
  'collection:step': call(collection.extend({ direction: z.enum(['undo', 'redo']) })).returns<
    string | null
  >(),

  /** Null if the user cancels the dialog. */
  'collection:choose-file': call(z.object({})).returns<string | null>(),
  /** These two return null if the user cancels the work. */
  'collection:preview': call(importOrder).returns<ImportPreview | null>(),
  'collection:import': call(
    importOrder.extend({ skipsBadRows: z.boolean().default(false) }),
  ).returns<ImportTotals | null>(),

  'collection:catalogues': call(z.object({})).returns<Pick<Catalogue, 'id' | 'title'>[]>(),
  'collection:catalogue': call(collection).returns<Catalogue>(),
  /** Changes when the catalogue does, and is far less for a window to read. */
  'collection:catalogue-digest': call(collection).returns<string>(),
  'collection:own-cards': call(catalogue).returns<OwnCard[]>(),
  /** Without an id, it is a new card. Returns the id. */
  'collection:put-own-card': call(
    catalogue.extend({ card: words.extend({ id: z.string().optional(), detail: text }) }),
  ).returns<string>(),
  /** Copies of it stay in their collections, as typed. */
  'collection:remove-own-card': call(catalogue.extend({ cardId: z.string() })).returns(),
};
