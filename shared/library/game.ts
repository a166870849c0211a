// A game as people think of it. Set-up data, score modules, decks, collections, packages and plays belong to one.

export const GAME_STATUSES = ['owned', 'wished', 'once-owned'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export interface GameExpansion {
  title: string;
  bggId: number | null;
  isOwned: boolean;
}

/** What is unknown is null. */
export interface GameFacts {
  title: string;
  /** Its number at BoardGameGeek. */
  bggId: number | null;
  year: number | null;
  minPlayers: number | null;
  maxPlayers: number | null;
  /** The player counts at which it is best. */
  bestPlayers: number[];
  minMinutes: number | null;
  /** How long it takes at most. */
  minutes: number | null;
  /** From 1, light, to 5, heavy. */
  weight: number | null;
  /** These two are how a new play of it begins. */
  isCooperative: boolean;
  lowestWins: boolean;
  expansions: GameExpansion[];
  /** Null for a game that is only played or known. */
  status: GameStatus | null;
  tags: string[];
  notes: string;
  /** The id of a picture. */
  cover: string | null;
}

export interface Game extends GameFacts {
  /** A slug of its first title. It stays through a rename. */
  id: string;
}

export type GameName = Pick<Game, 'id' | 'title'>;

/** Enough to draw its box. */
export type GameBox = Pick<Game, 'id' | 'title' | 'cover'>;

export function boxOf({ id, title, cover }: Game): GameBox {
  return { id, title, cover };
}

export const NO_FACTS: Omit<GameFacts, 'title'> = {
  bggId: null,
  year: null,
  minPlayers: null,
  maxPlayers: null,
  bestPlayers: [],
  minMinutes: null,
  minutes: null,
  weight: null,
  isCooperative: false,
  lowestWins: false,
  expansions: [],
  status: null,
  tags: [],
  notes: '',
  cover: null,
};

/** The tag of an expansion that stands on the shelf by itself, because its game is not known. */
export const EXPANSION_TAG = 'expansion';

/** The kind under which a game lies in the Bin. `games` is the released name of the randomizer's data. */
export const GAME_KIND = 'board-games';

/** The Undo scope of a game's facts. */
export function gameScope(id: string): string {
  return `${GAME_KIND}/${id}`;
}
