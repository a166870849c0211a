// One time that a game was played. It needs no score module.

/**
 * - `competitive` and `teams`: the seats say who won, which may be nobody. Scores are optional.
 * - `won` and `lost`: the table against the game, together or solo.
 * - `unrecorded`: it was played, and no more is known.
 */
export const OUTCOMES = ['competitive', 'teams', 'won', 'lost', 'unrecorded'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the randomizer drew. The ids are the same in every language. */
export interface PlaySetup {
  cards: string[];
  /** What comes with the cards, such as Colonies, a Landmark or a nemesis. */
  extras: string[];
  switches: string[];
  /** For people, in the language of the draw. */
  text: string;
}

export type Category = [title: string, points: number];

/** Someone's part in a play. */
export interface Seat {
  /** Null for a guest, who gets no statistics. */
  playerId: string | null;
  /** The player's name as it is today, or whatever the guest was called. */
  name: string;
  /** From 1 to 12. Null takes the player's own. */
  colour: number | null;
  score: number | null;
  /** Equals share one: 1, 1, 3. */
  rank: number | null;
  /** What settled the rank between equal scores. */
  tieBreaker: string;
  isWinner: boolean;
  team: string;
  /** A role, faction or character. */
  role: string;
  /** Took the first turn. */
  isFirst: boolean;
  /** Played this game for the first time. */
  isNew: boolean;
  /** The name stays when the deck is gone. */
  deck: { id: string | null; name: string } | null;
  categories: Category[];
}

export interface PlayDetails {
  gameId: string;
  /** `2026-12-25`, on the wall where it was played, so that no time zone moves it. */
  date: string;
  /** `19:30`. */
  time: string | null;
  minutes: number | null;
  location: string;
  outcome: Outcome;
  lowestWins: boolean;
  /** False for "do not count". */
  isCounted: boolean;
  expansions: string[];
  /** A scenario, board, map or nemesis. */
  scenario: string;
  notes: string;
  setup: PlaySetup | null;
  /** Ids of pictures. */
  photos: string[];
  /** What an import knows it by, such as `bgstats:UUID`. No two plays share one. Null makes one up. */
  source: string | null;
  /** In the order in which they sat. */
  seats: Seat[];
}

export interface Play extends PlayDetails {
  id: string;
  gameTitle: string;
}

export interface PlayTotals {
  plays: number;
  wins: number;
  losses: number;
  /** A date. */
  lastPlayed: string | null;
}

/** Details of a play. Of a seat, too, only what is known need be given. */
export type PlayChanges = Partial<Omit<PlayDetails, 'seats'>> & { seats?: Partial<Seat>[] };

export const EMPTY_SEAT: Seat = {
  playerId: null,
  name: '',
  colour: null,
  score: null,
  rank: null,
  tieBreaker: '',
  isWinner: false,
  team: '',
  role: '',
  isFirst: false,
  isNew: false,
  deck: null,
  categories: [],
};

export const EMPTY_PLAY: Omit<PlayDetails, 'gameId' | 'date'> = {
  time: null,
  minutes: null,
  location: '',
  outcome: 'unrecorded',
  lowestWins: false,
  isCounted: true,
  expansions: [],
  scenario: '',
  notes: '',
  setup: null,
  photos: [],
  source: null,
  seats: [],
};

/** The kind under which a play lies in the Bin. */
export const PLAY_KIND = 'plays';

/** The Undo scope of a play's corrections. */
export function playScope(id: string): string {
  return `${PLAY_KIND}/${id}`;
}

/** A moment in milliseconds, as a play keeps it. */
export function dateAndTime(moment: number): { date: string; time: string } {
  const local = new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}
