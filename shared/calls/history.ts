import * as z from 'zod';
import { isDate } from '../history/csv/dates.ts';
import { FIGURE_KINDS } from '../history/filter.ts';
import type { Statistics } from '../history/statistics/index.ts';
import type { GameBox, GameName } from '../library/game.ts';
import { OUTCOMES, type Play, type PlayTotals } from '../library/play.ts';
import { type Player, PLAYER_COLOURS } from '../library/player.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';
import type { Offer } from './offers.ts';

export type HistoryTopic = 'plays' | 'players';

/** What there is to filter by, and the names for the ids in the statistics. */
export interface HistoryChoices {
  plays: number;
  games: GameBox[];
  players: (Player & { plays: number; lastPlayed: string })[];
  locations: string[];
  counts: number[];
  /** Newest first. */
  years: string[];
}

/** What the form knows of a game, to fill in and to suggest. */
export interface GameHints {
  isCooperative: boolean;
  hasTeams: boolean;
  lowestWins: boolean;
  roles: string[];
  scenarios: string[];
  expansions: string[];
  decks: { id: string; name: string }[];
}

const id = z.string().min(1);
const date = z.string().refine(isDate, 'must be a date');
const colour = z.int().min(1).max(PLAYER_COLOURS);
const inPlay = z.object({ playId: id });

const filter = z
  .object({
    game: id,
    players: z.array(id),
    from: z.string(),
    to: z.string(),
    location: z.string(),
    count: z.number(),
    deck: id,
  })
  .partial();

const figureFilter = filter.extend(
  z
    .object({
      only: z.enum(FIGURE_KINDS),
      least: z.number(),
      role: z.string(),
      turn: z.number(),
      category: z.string(),
      scoreFrom: z.number(),
      scoreBelow: z.number(),
      wins: z.enum(['highest', 'lowest']),
      firstPlay: z.number(),
      lastPlay: z.number(),
    })
    .partial().shape,
);

/** Without an id, a player is found by name or made. With `isNamesake`, they are made in any case. */
const seat = z.object({
  playerId: id.nullable().default(null),
  name: z.string().default(''),
  isGuest: z.boolean().default(false),
  isNamesake: z.boolean().default(false),
  /** The position that it had in the play before the correction. */
  formerPosition: z.int().nonnegative().nullable().default(null),
  score: z.number().nullable().default(null),
  isWinner: z.boolean().default(false),
  team: z.string().default(''),
  role: z.string().default(''),
  isFirst: z.boolean().default(false),
  isNew: z.boolean().default(false),
  deck: z.object({ id: id.nullable(), name: id }).nullable().default(null),
});

const entry = z.object({
  /** Without an id, it is found by title or made. */
  game: z.object({ id: id.nullable().default(null), title: z.string() }),
  date,
  minutes: z.int().min(0).max(1_000_000).nullable().default(null),
  location: z.string().default(''),
  outcome: z.enum(OUTCOMES).default('competitive'),
  lowestWins: z.boolean().default(false),
  isCounted: z.boolean().default(true),
  expansions: z.array(id).default([]),
  scenario: z.string().default(''),
  notes: z.string().default(''),
  photos: z.array(id).default([]),
  seats: z.array(seat).default([]),
});

/** A play as the form hands it in. */
export type PlayEntry = z.output<typeof entry>;

export const historyCalls = {
  /** All games, and all listed players, for the pickers. */
  'history:games': call(z.object({})).returns<GameName[]>(),
  'history:players': call(z.object({})).returns<Player[]>(),
  'history:choices': call(z.object({})).returns<HistoryChoices>(),
  /** Newest first. */
  'history:plays': call(
    z.object({
      filter: figureFilter.default({}),
      offset: z.int().nonnegative().default(0),
      limit: z.int().min(1).max(500),
    }),
  ).returns<{ total: number; plays: Play[] }>(),
  'history:play': call(inPlay).returns<{ play: Play; bggId: number | null; offers: Offer[] } | null>(),
  /** `unplayed` are the owned games that have none of these plays. */
  'history:statistics': call(filter).returns<Statistics & { unplayed: GameBox[] }>(),
  'history:deck-record': call(z.object({ deckId: id })).returns<PlayTotals>(),

  'history:last-table': call(z.object({})).returns<Pick<Play, 'seats' | 'location'>>(),
  'history:hints': call(z.object({ gameId: id })).returns<GameHints>(),
  /** Logs a play, or corrects one. Returns its id. */
  'history:save': call(z.object({ playId: id.nullable().default(null), play: entry })).returns<string>(),
  /** What is typed into the form, so that it outlasts the window. Null forgets it. */
  'history:keep-form': call(z.object({ playId: id.nullable(), form: z.string().nullable() })).returns(),
  'history:kept-form': call(z.object({ playId: id.nullable() })).returns<string | null>(),
  /** Asks for files, and returns the ids of their pictures. */
  'history:choose-photos': call(z.object({})).returns<string[]>(),
  /** As a `data:` address. */
  'history:photo': call(z.object({ id })).returns<string | null>(),

  'history:change-player': call(z.object({ playerId: id, name: z.string(), colour })).returns(),
  'history:merge-players': call(z.object({ fromId: id, intoId: id })).returns(),

  /** Null if the user cancels the dialog. */
  'history:export': call(figureFilter).returns<Written | null>(),
  'history:save-picture': call(z.object({ name: id, png: z.base64() })).returns<Written | null>(),
};
