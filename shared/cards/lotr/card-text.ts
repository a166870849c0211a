import { type LotrCard, isErrata } from './card.ts';

/** What is written on a card. We ship none of it: it comes from the user's card lists. */
export interface CardText {
  text: string;
  lore: string;
  /** The address of its picture, where a list gives one. */
  picture?: string;
}

/** By card id. */
export type CardTexts = ReadonlyMap<string, CardText>;

export const NO_TEXTS: CardTexts = new Map();

/** A printing without text of its own has its original's. An errata version never has, since it reads differently. */
export function textOf(card: LotrCard, texts: CardTexts): CardText | undefined {
  return texts.get(card.id) ?? (isErrata(card) ? undefined : texts.get(card.originalId));
}
