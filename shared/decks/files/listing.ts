import { parseInteger } from '../../core/numbers.ts';
import type { Deck } from '../deck.ts';

/** A deck and what its file calls it. */
export interface NamedDeck {
  name: string;
  deck: Deck;
}

/** A deck as a file lists it, before any name is looked up. Every format but SdA's `.dck` is read into this. */
export interface DeckListing {
  name?: string;
  notes: string[];
  cards: ListedLine[];
  /** The sections that the file has a place for, whether or not it puts a card there. */
  sections: Set<string>;
}

export interface ListedLine {
  line: number | undefined;
  /** The name as it was written. */
  text: string;
  quantity: number;
  /** Where the file puts it: a zone's id, `unplaced`, or a word that only the game's dialect knows. */
  section?: string;
  /** In any program's notation. */
  id?: string;
  set?: string;
  /** Its number in that set. */
  number?: string;
  siteNumber?: number;
  isErrata?: boolean;
  /** Whether an empty line stands right above it. */
  isAfterGap?: boolean;
  /** A count that is no whole number, as it was written. */
  badCount?: string;
  /** What the writer said about it in brackets. */
  remark?: string;
}

export function emptyListing(): DeckListing {
  return { notes: [], cards: [], sections: new Set() };
}

/** No count is one copy. */
export function readCount(written = ''): Pick<ListedLine, 'quantity' | 'badCount'> {
  const quantity = written === '' ? 1 : parseInteger(written);
  return quantity === null ? { quantity: 1, badCount: written } : { quantity };
}
