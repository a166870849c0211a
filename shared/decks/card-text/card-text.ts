import { type Card, isErrata } from '../card.ts';

/** What is written on a card. We ship none of it: it comes from the user's card lists. */
export interface CardText {
  text: string;
  lore: string;
}

/** By card id. */
export type CardTexts = ReadonlyMap<string, CardText>;

export const NO_TEXTS: CardTexts = new Map();

/** A printing without text of its own has its original's. An errata version never has, since it reads differently. */
export function textOf(card: Card, texts: CardTexts): CardText | undefined {
  return texts.get(card.id) ?? (isErrata(card) ? undefined : texts.get(card.originalId));
}
