/** What any card game's list of cards has in common, which is all that a collection needs to know. */
export interface Catalogue {
  id: string;
  title: string;
  sets: { id: string; name: string }[];
  cards: CatalogueCard[];
}

export interface CatalogueCard {
  id: string;
  name: string;
  set: string;
  /** A few words that tell the card from others, such as `Gondor companion`. */
  detail: string;
  /** The name of a colour token; see `renderer/ui/tones.css`. */
  tone: string;
}
