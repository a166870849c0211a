/** What any card game's list of cards has in common, which is all that a collection needs to know. */
export interface Catalogue {
  id: string;
  title: string;
  /** The library's game that it belongs to. */
  gameId?: string | undefined;
  sets: { id: string; name: string; abbreviation?: string }[];
  cards: CatalogueCard[];
  /** Products with fixed contents, such as starter decks. */
  boxes: CatalogueBox[];
  /** Letters that may stand between a set and a number, and do not change which card that is. */
  rarities?: string[];
  /** Whether the user made it, and so can change it. */
  isOwn?: boolean;
}

export interface CatalogueCard {
  id: string;
  /** What is printed on the card to identify it, such as `1R89`. Empty if the game has no such thing. */
  code: string;
  name: string;
  sets: string[];
  /** Its place in its set, such as `89`. It may be empty. */
  number: string;
  /** A few words that tell the card from others, such as `Gondor companion`. */
  detail: string;
  /** The name of a colour token; see `renderer/ui/tones.css`. */
  tone: string;
  /** What other programs call it in place of `code`. */
  otherCodes?: string[];
  /** What people call it in place of `name`, such as its title alone. */
  otherNames?: string[];
  /** On a later printing of a card, the id of the first. */
  printingOf?: string;
  /** A set is complete without it. */
  isExtra?: boolean;
}

export interface CatalogueBox {
  id: string;
  name: string;
  set: string;
  cards: { cardId: string; count: number }[];
}
