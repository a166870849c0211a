// What the deck window needs beyond the deck itself: its settings and versions.
import * as z from 'zod';
import type { Deck } from '../decks/deck.ts';
import { call } from './contract.ts';

export interface DeckSettings {
  /** Null until the user has chosen a format. */
  formatCode: string | null;
  /** The companions who start on the table, an id for each copy. */
  fellowship: string[];
}

export interface DeckVersion {
  id: number;
  name: string;
  savedAt: number;
  deck: Deck;
}

const inDeck = z.object({ deckId: z.string() });
const inVersion = inDeck.extend({ versionId: z.int() });
const nothing = z.object({});

export const insightCalls = {
  'decks:set-format': call(inDeck.extend({ code: z.string().nullable() })).returns(),
  'decks:set-fellowship': call(inDeck.extend({ ids: z.array(z.string()).max(99) })).returns(),
  /** Swaps cards for the errata versions that a format uses, and back, as one step of undo. */
  'decks:match-errata': call(inDeck.extend({ code: z.string() })).returns(),
  'decks:names': call(nothing).returns<{ id: string; name: string }[]>(),
  /** The deck as it is now, and its versions with the newest first. Null if it has been removed. */
  'decks:versions': call(inDeck).returns<{ now: Deck; versions: DeckVersion[] } | null>(),
  'decks:save-version': call(inDeck.extend({ name: z.string().trim().min(1) })).returns(),
  /** A step that can be undone. */
  'decks:restore-version': call(inVersion).returns(),
  'decks:set-version-removed': call(inVersion.extend({ removed: z.boolean() })).returns(),
};
