// What the deck window needs beyond the deck itself: the cards, their text and pictures, and a deck's settings and versions.
import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import type { CardText } from '../decks/card-text/card-text.ts';
import type { Deck } from '../decks/deck.ts';
import { call } from './contract.ts';

/** Something large that seldom changes. A window names the edition it has, and gets null if that is still current. */
export interface Edition<T> {
  edition: string;
  content: T;
}

export const editionInput = z.object({ have: z.string().optional() });

export interface PictureSettings {
  folder: string | null;
  download: boolean;
}

export interface CardSources extends PictureSettings {
  lists: { id: string; title: string; detail: string }[];
  /** How many cards have a picture in the folder. Null if the folder cannot be read. */
  inFolder: number | null;
  /** The hosts that the two downloads would call. */
  textHost: string;
  pictureHost: string;
}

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

export const cardCalls = {
  'decks:card-texts': call(editionInput).returns<Edition<[string, CardText][]> | null>(),
  'decks:card-sources': call(nothing).returns<CardSources>(),
  /** Downloads the known list of card text. */
  'decks:get-card-text': call(nothing).returns<{ detail: string }>(),
  /** Asks for files, and returns how many of them were added. */
  'decks:choose-card-lists': call(nothing).returns<{ added: number; problems: Problem[] }>(),
  'decks:picture-settings': call(nothing).returns<PictureSettings>(),
  'decks:picture-folder': call(z.object({ action: z.enum(['choose', 'forget']) })).returns(),
  'decks:picture-download': call(z.object({ download: z.boolean() })).returns(),
  /** The picture as a `data:` address, or else why its download failed, if one was tried. */
  'decks:picture': call(z.object({ cardId: z.string() })).returns<{ url?: string; failure?: string }>(),
};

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
