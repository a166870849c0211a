// A card game as data. The library stores these types as JSON, so only ever add to them.
import type { DeckRule } from './rules.ts';

export const FIELD_KINDS = ['number', 'choice', 'list', 'text'] as const;

/** A `choice` is one of a few values, and a `list` is several of them. A `number` may also hold `X` or `*`. */
export type FieldKind = (typeof FIELD_KINDS)[number];

export const FIELD_ROLES = [
  'name',
  'subtitle',
  'set',
  'number',
  'type',
  'traits',
  'faction',
  'cost',
  'printedCost',
  'rarity',
  'text',
  'flavor',
  'picture',
  'backText',
  'backPicture',
  'limit',
  'legal',
  'banned',
  'restricted',
  'code',
] as const;

/**
 * What a field is taken for; at most one field has each role. `faction` gives a card its colour, `printedCost` is
 * the cost in symbols, and `limit` the copies that a deck may hold. `legal`, `banned` and `restricted` list the
 * codes of formats. `code` is what other programs call the printing.
 */
export type FieldRole = (typeof FIELD_ROLES)[number];

export interface Field {
  /** Its name in a search, and others that it answers to. */
  key: string;
  aliases?: string[];
  /** The name of the game's own column. */
  label: string;
  kind: FieldKind;
  role?: FieldRole;
  /** What stands between the values of a list. */
  separator?: string;
  /** Whether a word without a field is looked for here. It always is in the name and the text. */
  isSearched?: boolean;
  /** A number that stands on the card's face, and sorts with the highest first. */
  isStat?: boolean;
  /** Whether the user chose its role and kind, which a newer version of the game then leaves alone. */
  isChosen?: boolean;
  /** Further words for its values: `rare` for `R`. */
  synonyms?: Record<string, string>;
}

export interface CardSet {
  id: string;
  name: string;
  /** Empty where the game has none. */
  abbreviation: string;
  block: string;
}

/** A part of a deck. */
export interface GameZone {
  id: string;
  label: string;
  /** Whether it is shuffled and drawn from. */
  isDrawn: boolean;
  /** Whether it is a section of OCTGN's shared deck, and not of a player's. */
  isShared?: boolean;
}

export interface GameFormat {
  code: string;
  name: string;
  /** A card is in the format if any of its printings is in one of these. Empty for all sets. */
  sets: string[];
  rules?: DeckRule[];
}

/** Case makes no difference. */
export interface Criterion {
  /** A field's key. */
  field: string;
  test: 'is' | 'is-not' | 'contains' | 'lacks';
  value: string;
}

/** One of a pack's `chances` is picked by weight, and each of its slots gives cards that meet all its criteria. */
export interface Pack {
  title: string;
  allowsDoubles: boolean;
  chances: { weight: number; slots: { count: number; criteria: Criterion[] }[] }[];
}

/** A deck that came with a game, as its file had it. The deck readers make a deck of it. */
export interface StarterFile {
  id: string;
  name: string;
  fileName: string;
  text: string;
}

export interface GameDefinition {
  id: string;
  title: string;
  /** Set for a game that has ready rules or deck files of its own. */
  family?: 'lotr' | 'magic' | 'pokemon' | 'netrunner' | 'arkham' | 'swccg';
  /** What deck files call the game: a Lackey plugin's name, another that its own decks use, or OCTGN's id. */
  outsideIds: { lackey?: string; lackeyAlias?: string; octgn?: string };
  fields: Field[];
  sets: CardSet[];
  /** At least one. A card that is simply added goes to the first. */
  zones: GameZone[];
  formats: GameFormat[];
  packs: Pack[];
  starters: StarterFile[];
}
