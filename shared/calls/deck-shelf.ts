import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import type { Deck } from '../decks/deck.ts';
import { TARGET_IDS } from '../decks/files/targets.ts';
import type { Counts } from '../decks/missing.ts';
import type { Starter } from '../decks/starters.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';

/** A deck without its cards, so that thousands can be listed again after every edit. */
export interface ShelvedDeck {
  id: string;
  name: string;
  tags: string[];
  /** Whether it is made up in real cards, which other decks then cannot use. */
  built: boolean;
  inBin: boolean;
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

const one = z.object({ deckId: z.string() });
const many = z.object({ deckIds: z.array(z.string()) });
const target = z.enum(TARGET_IDS);

export const deckShelfCalls = {
  'shelf:list': call(z.object({})).returns<ShelvedDeck[]>(),
  'shelf:deck': call(one).returns<ShelvedDeck | null>(),
  'shelf:contents': call(many).returns<DeckContent[]>(),
  'shelf:tag': call(many.extend({ tag: z.string().trim().min(1), on: z.boolean() })).returns(),
  'shelf:set-built': call(many.extend({ built: z.boolean() })).returns(),
  'shelf:set-in-bin': call(many.extend({ inBin: z.boolean() })).returns(),
  'shelf:duplicate': call(many).returns(),
  /** Copies by card id in the built decks, but for this one. */
  'shelf:held': call(one).returns<Counts>(),

  /** The decks that hold any of these cards. */
  'shelf:holding': call(z.object({ cardIds: z.array(z.string()) })).returns<
    { id: string; name: string; copies: number }[]
  >(),

  /** Both make a new deck and open it. */
  'shelf:paste': call(z.object({ text: z.string() })).returns(),
  'shelf:copy-starter': call(z.object({ starterId: z.string() })).returns(),
  'shelf:starters': call(z.object({})).returns<Starter[]>(),

  /** One deck goes to a file and several to a folder. Null if the user cancels. */
  'shelf:export': call(
    many.extend({ target: z.union([target, z.literal('pdf')]) }),
  ).returns<Written | null>(),
  'shelf:as-text': call(one.extend({ target })).returns<{ text: string; problems: Problem[] }>(),
  'shelf:export-missing': call(
    one.extend({
      missing: z.array(z.object({ id: z.string(), name: z.string(), need: z.int(), have: z.int() })),
    }),
  ).returns<Written | null>(),
};
