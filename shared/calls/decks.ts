import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import { type Deck, ZONES } from '../decks/deck.ts';
import type { DeckEdit } from '../decks/edit.ts';
import type { DeckSettings } from './builder.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';

export type DeckTopic = 'decks';

export interface DeckView extends DeckSettings {
  id: string;
  name: string;
  deck: Deck;
  path: string | null;
  /** Whether the library's copy has edits that its file lacks. */
  edited: boolean;
  /** What has become of the file since we last read or wrote it. */
  file: 'none' | 'same' | 'changed' | 'missing';
  /** From reading the file, until they are dismissed. */
  problems: Problem[];
  canUndo: boolean;
  canRedo: boolean;
  /** Whether the file as it was first read is kept, and has been overwritten since. */
  hasOriginal: boolean;
}

export type SaveOutcome = { status: 'cancelled' | 'file-changed' } | ({ status: 'saved' } & Written);

const inDeck = z.object({ deckId: z.string() });
const zone = z.enum(ZONES);
const copies = { zone, id: z.string(), copies: z.int().positive() };
const index = z.int().nonnegative();

const edit: z.ZodType<DeckEdit, DeckEdit> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('add'), ...copies }),
  z.object({ kind: z.literal('remove'), ...copies }),
  z.object({ kind: z.literal('clear'), zone }),
  z.object({ kind: z.literal('notes'), notes: z.string() }),
  z.object({ kind: z.literal('place-unplaced'), index, id: z.string().optional() }),
  z.object({ kind: z.literal('discard-unplaced'), index }),
]);

export const deckCalls = {
  /** Null if the deck has been removed. */
  'decks:get': call(inDeck).returns<DeckView | null>(),
  /** Makes an empty deck and opens its window. */
  'decks:create': call(z.object({})).returns(),
  'decks:rename': call(inDeck.extend({ name: z.string().trim().min(1) })).returns(),
  'decks:edit': call(inDeck.extend({ edit })).returns(),
  'decks:undo': call(inDeck).returns(),
  'decks:redo': call(inDeck).returns(),
  /** `overwrite` is the user's answer to `file-changed`. */
  'decks:save': call(inDeck.extend({ how: z.enum(['save', 'save-as', 'overwrite']) })).returns<SaveOutcome>(),
  /** Takes the file's content in place of the library's, as a step that can be undone. */
  'decks:reload': call(inDeck).returns(),
  'decks:dismiss-problems': call(inDeck).returns(),
  'decks:as-sda': call(inDeck).returns<Deck>(),
  'decks:export-original': call(inDeck).returns<Written | null>(),
};
