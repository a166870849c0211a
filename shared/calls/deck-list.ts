import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import type { Counts, Deck } from '../decks/deck.ts';
import { TARGET_IDS } from '../decks/files/targets.ts';
import type { Starter } from '../decks/starters.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';

/** A deck without its cards, so that thousands can be listed again after every edit. */
export interface DeckSummary {
  id: string;
  name: string;
  cardGameId: string;
  tags: string[];
  /** Whether it is made up in real cards, which other decks then cannot use. */
  built: boolean;
  /** Changes whenever the deck does. */
  updatedAt: number;
}

export interface DeckContent {
  id: string;
  deck: Deck;
  /** The format that the user chose for it, if they did. */
  format: string | null;
  /** Whether it has edits that its file lacks. */
  edited: boolean;
}

export const deckPreferences = z.object({
  /** The game whose decks were last listed. */
  cardGameId: z.string().default('lotr'),
  /** For each card game, the collection that its decks are compared with. */
  collections: z.record(z.string(), z.string()).default({}),
  withoutBuilt: z.boolean().default(false),
  /** Null until the user has chosen. */
  paper: z.enum(['a4', 'letter']).nullable().default(null),
});

export type DeckPreferences = z.output<typeof deckPreferences>;

const one = z.object({ deckId: z.string() });
const many = z.object({ deckIds: z.array(z.string()) });
const inGame = z.object({ cardGameId: z.string().default('lotr') });
const target = z.enum(TARGET_IDS);

export const deckListCalls = {
  'deck-list:preferences': call(z.object({})).returns<DeckPreferences>(),
  'deck-list:set-preferences': call(deckPreferences).returns(),

  /** Of one game, or of all. */
  'deck-list:list': call(z.object({ cardGameId: z.string().optional() })).returns<DeckSummary[]>(),
  'deck-list:deck': call(one).returns<DeckSummary | null>(),
  'deck-list:contents': call(many).returns<DeckContent[]>(),
  'deck-list:tag': call(many.extend({ tag: z.string().trim().min(1), on: z.boolean() })).returns(),
  'deck-list:set-built': call(many.extend({ built: z.boolean() })).returns(),
  'deck-list:set-in-bin': call(many.extend({ inBin: z.boolean() })).returns(),
  'deck-list:duplicate': call(many).returns(),
  /** Copies by card id in its game's built decks, but for this one. */
  'deck-list:held': call(one).returns<Counts>(),

  /** The decks that hold any of these cards. */
  'deck-list:holding': call(inGame.extend({ cardIds: z.array(z.string()) })).returns<
    { id: string; name: string; copies: number }[]
  >(),

  /** Both make a new deck and open it. A pasted list that does not name its game is tried in this one first. */
  'deck-list:paste': call(inGame.extend({ text: z.string() })).returns(),
  'deck-list:copy-starter': call(inGame.extend({ starterId: z.string() })).returns(),
  'deck-list:starters': call(inGame).returns<Starter[]>(),

  /** One deck goes to a file and several to a folder. Null if the user cancels. */
  'deck-list:export': call(
    many.extend({ target: z.union([target, z.literal('pdf')]) }),
  ).returns<Written | null>(),
  'deck-list:as-text': call(one.extend({ target })).returns<{ text: string; problems: Problem[] }>(),
  'deck-list:export-missing': call(
    one.extend({
      missing: z.array(z.object({ id: z.string(), name: z.string(), need: z.int(), have: z.int() })),
    }),
  ).returns<Written | null>(),
};
