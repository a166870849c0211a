import * as z from 'zod';
import type { Outcome } from '../library/play.ts';
import type { GameFile } from '../randomizer/game-file.ts';
import type { GamePack, GameCard } from '../randomizer/game.ts';
import type { Options } from '../randomizer/options.ts';
import type { Playbook, SetupStep } from '../randomizer/playbook.ts';
import type { Breach } from '../randomizer/setup/faults.ts';
import type { ShownSetup } from '../randomizer/setup/shown.ts';
import { CARD_ORDERS } from '../randomizer/sort.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';
import type { Offer } from './offers.ts';
import type { Destination } from './routes.ts';

export type RandomizerTopic = 'randomizer-games' | 'draws';

/** A game without its cards, which the first screen has no use for. */
export interface GameOutline
  extends Omit<GamePack, 'cards' | 'extras' | 'playbook'>, Omit<Playbook, 'steps'> {
  /** The steps whose mode the user can choose. */
  steps: SetupStep[];
}

/** What the next draw would choose from. */
export type Outlook =
  | {
      possible: string;
      /** With "from N", the titles of the expansions that the count is for. */
      within: string[] | null;
      /** How many cards that were to be avoided it must use. */
      repeats: number;
    }
  | { obstacle: string };

export interface TableView {
  games: { id: string; title: string }[];
  game: GameOutline;
  options: Options;
  outlook: Outlook;
  setup: ShownSetup | null;
  /** The user's rules and bans that the set-up does not keep. */
  breaches: Breach[];
  /** The size of a selection for this many players. */
  usualSize: number;
  isPlayed: boolean;
  /** The set-up's play in the log. */
  play: { id: string; outcome: Outcome } | null;
  pictureFolder: string | null;
}

export interface SharedSetup {
  code: string;
  text: string;
  /** For Dominion: the list that its online game takes, and a link to dominionrandomizer.com. */
  online?: { list: string; link: string };
}

export interface NamedSetup {
  id: string;
  name: string;
  /** Titles. */
  cards: string[];
  extras: string[];
  /** The boxes that it needs and the user does not own. */
  lacks: string[];
}

export interface CardDetails {
  card: GameCard;
  /** What it brings into a set-up. */
  needs: string[];
  /** In the game's other languages. */
  names: { locale: string; title: string }[];
  /** Over the counted plays that had it. */
  plays: number;
  lastPlayed: string | null;
  /** Against the game. */
  won: number;
  lost: number;
  /** In the plays that someone won. */
  players: { name: string; plays: number; wins: number }[];
}

export interface HistoryEntry {
  id: number;
  drawnAt: number;
  playId: string | null;
  playedAt: number | null;
  favourite: boolean;
  note: string;
  /** Titles. */
  cards: string[];
  extras: string[];
}

const inGame = z.object({ gameId: z.string() });
const inEntry = inGame.extend({ entryId: z.int() });

// Built on first use, since start-up has no need of it.
const optionChanges = z.lazy(() => {
  const ids = z.array(z.string());
  return z
    .object({
      owned: ids,
      resting: ids,
      missing: ids,
      from: z.int().min(1).nullable(),
      size: z.int().min(1).nullable(),
      switches: ids,
      rules: ids,
      locked: ids,
      banned: ids,
      avoid: z.int().min(0),
      unplayed: z.boolean(),
      players: z.int().min(1),
      modes: z.record(z.string(), z.string().optional()),
      order: z.enum(CARD_ORDERS),
      presets: z.array(z.object({ title: z.string().min(1), switches: ids, rules: ids })),
    })
    .partial();
});

const entryChanges = z.lazy(() =>
  z.object({ favourite: z.boolean(), note: z.string(), played: z.boolean() }).partial(),
);

export type EntryChanges = z.output<typeof entryChanges>;

export const randomizerCalls = {
  /** Of the game asked for, or else the one last used. Null if the library has none. */
  'randomizer:view': call(z.object({ gameId: z.string().optional() })).returns<TableView | null>(),
  /** Extras too, but nothing from a spoiler box that is not ticked. */
  'randomizer:cards': call(inGame).returns<GameCard[]>(),
  'randomizer:card': call(inGame.extend({ cardId: z.string() })).returns<CardDetails | null>(),
  /** Without a game, it is the language of all that have none of their own. */
  'randomizer:set-locale': call(
    z.object({ locale: z.string().min(2), gameId: z.string().optional() }),
  ).returns(),
  'randomizer:own-box': call(inGame.extend({ expansionId: z.string(), isOwned: z.boolean() })).returns(),
  'randomizer:set': call(inGame.extend({ changes: optionChanges })).returns(),
  'randomizer:draw': call(inGame).returns(),
  /** With a `step`, the card is an extra. */
  'randomizer:replace': call(inGame.extend({ cardId: z.string(), step: z.string().optional() })).returns(),
  'randomizer:pick-first': call(inGame).returns(),

  'randomizer:share': call(inGame).returns<SharedSetup>(),
  /** Takes a code, a link or a list of names. Returns the id of the game that it is for. */
  'randomizer:open-code': call(inGame.extend({ code: z.string() })).returns<string>(),
  /** Returns the id of its entry in the history. */
  'randomizer:play': call(inGame.extend({ outcome: z.enum(['won', 'lost']).optional() })).returns<number>(),
  /** Marks the set-up as played, too. */
  'randomizer:score-offers': call(inGame).returns<Offer[]>(),
  /** Newest first. */
  'randomizer:history': call(inGame).returns<HistoryEntry[]>(),
  'randomizer:change-entry': call(inEntry.extend({ changes: entryChanges })).returns(),
  'randomizer:reopen': call(inEntry).returns<Destination>(),

  'randomizer:named': call(inGame).returns<NamedSetup[]>(),
  'randomizer:name-setup': call(inGame.extend({ name: z.string() })).returns(),
  'randomizer:open-named': call(inGame.extend({ setupId: z.string() })).returns(),

  /** Returns how many cards have a picture in the folder, or null if the user cancels. */
  'randomizer:choose-pictures': call(inGame).returns<number | null>(),
  'randomizer:forget-pictures': call(inGame).returns(),
  /** As `data:` addresses, by card. */
  'randomizer:pictures': call(inGame.extend({ cardIds: z.array(z.string()) })).returns<
    Partial<Record<string, string>>
  >(),

  /** Returns the new game's id. */
  'randomizer:create': call(
    z.object({ title: z.string(), locale: z.string().default('en') }),
  ).returns<string>(),
  'randomizer:files': call(inGame).returns<GameFile[]>(),
  /** `put` is XML, and `drop` has the places of files, such as `orchard/en/trees.xml`. */
  'randomizer:save-files': call(
    inGame.extend({
      put: z.array(z.string()),
      drop: z.array(z.string()),
      label: z.string().default('the change'),
      run: z.string().optional(),
    }),
  ).returns(),
  /** Null if the user cancels the dialog. */
  'randomizer:export': call(
    inGame.extend({ zipped: z.boolean(), strict: z.boolean() }),
  ).returns<Written | null>(),
};
