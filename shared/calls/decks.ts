import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import type { Deck } from '../decks/deck.ts';
import type { DeckEdit } from '../decks/edit.ts';
import type { DeckFormat } from '../decks/legality/deck-formats.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';

export type DeckTopic = 'decks' | 'deck-rules' | 'deck-preferences';

export interface DeckSettings {
  /** Null until the user has chosen a format. */
  formatCode: string | null;
  /** The companions who start on the table, an id for each copy. */
  fellowship: string[];
}

export interface DeckView extends DeckSettings {
  id: string;
  name: string;
  cardGameId: string;
  deck: Deck;
  path: string | null;
  /** Whether the library's copy has edits that its file lacks. */
  edited: boolean;
  /** What has become of the file since we last read or wrote it. */
  file: 'none' | 'same' | 'changed' | 'missing';
  /** From reading the file, until they are dismissed. */
  problems: Problem[];
  /** Whether the file as it was first read is kept, and has been overwritten since. */
  hasOriginal: boolean;
}

export interface DeckVersion {
  id: number;
  name: string;
  savedAt: number;
  deck: Deck;
}

export type SaveOutcome = { status: 'cancelled' | 'file-changed' } | ({ status: 'saved' } & Written);

const inDeck = z.object({ deckId: z.string() });
const inGame = z.object({ cardGameId: z.string().default('lotr') });
const typing = { run: z.string().optional() };
const name = z.string().trim().min(1);
const zone = z.string();
const copies = { zone, id: z.string(), copies: z.int().positive() };
const index = z.int().nonnegative();

const edit: z.ZodType<DeckEdit, DeckEdit> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['add', 'remove']), ...copies }),
  z.object({ kind: z.literal('move'), to: zone, ...copies }),
  z.object({ kind: z.literal('clear'), zone }),
  z.object({ kind: z.literal('notes'), notes: z.string() }),
  z.object({ kind: z.literal('place-unplaced'), index, id: z.string().optional() }),
  z.object({ kind: z.literal('discard-unplaced'), index }),
]);

export const deckCalls = {
  /** Null if the deck has been removed. */
  'decks:get': call(inDeck).returns<DeckView | null>(),
  /** Makes an empty deck and opens its window. */
  'decks:create': call(inGame).returns(),
  'decks:rename': call(inDeck.extend({ name, ...typing })).returns(),
  'decks:edit': call(inDeck.extend({ edit, ...typing })).returns(),
  /** `overwrite` is the user's answer to `file-changed`. */
  'decks:save': call(inDeck.extend({ how: z.enum(['save', 'save-as', 'overwrite']) })).returns<SaveOutcome>(),
  /** Takes the file's content in place of the library's, as a step that can be undone. */
  'decks:reload': call(inDeck).returns(),
  'decks:dismiss-problems': call(inDeck).returns(),
  'decks:as-sda': call(inDeck).returns<Deck>(),
  'decks:export-original': call(inDeck).returns<Written | null>(),

  /** The formats that the user has edited or added. */
  'decks:own-formats': call(inGame).returns<DeckFormat[]>(),
  'decks:set-format': call(inDeck.extend({ code: z.string().nullable() })).returns(),
  'decks:set-fellowship': call(inDeck.extend({ ids: z.array(z.string()).max(99) })).returns(),
  /** Swaps cards for the errata versions that a format uses, and back, as one step of undo. */
  'decks:match-errata': call(inDeck.extend({ code: z.string() })).returns(),

  /** The deck as it is now, and its versions with the newest first. Null if it has been removed. */
  'decks:versions': call(inDeck).returns<{ now: Deck; versions: DeckVersion[] } | null>(),
  'decks:save-version': call(inDeck.extend({ name })).returns(),
  /** A step that can be undone. */
  'decks:restore-version': call(inDeck.extend({ versionId: z.int() })).returns(),
};
