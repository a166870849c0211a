import type { Deck, Zone } from '../deck.ts';

/** A deck and what its file calls it. */
export interface NamedDeck {
  name: string;
  deck: Deck;
}

/** A deck as a file lists it, before any name is looked up. Every format but `.dck` is read into this. */
export interface Listing {
  name?: string;
  notes: string[];
  cards: ListedCard[];
  /** Whether the file has a place for the Ring-bearer. If not, it is the first card that can be one. */
  statesBearer: boolean;
}

/** Where a file puts a card. `starting` is the starting fellowship, with the Ring-bearer among it. */
export type Section = Zone | 'starting' | 'unplaced';

export interface ListedCard {
  line: number | undefined;
  /** The name as it was written. */
  text: string;
  quantity: number;
  section?: Section;
  /** In any program's notation. */
  id?: string;
  set?: string;
  siteNumber?: number;
  isErrata?: boolean;
  /** A count that is no whole number, as it was written. */
  badCount?: string;
  /** What the writer said about it in brackets. */
  remark?: string;
}
