/** One printing of a card, in any game. Its `CardGame` has the rest of what it says. */
export interface Card {
  /** Unique within its game, and the same in the game's later versions. */
  id: string;
  title: string;
  subtitle: string;
  /** The id of its set. */
  set: string;
  /** The id of the card's first printing, which on that printing is its own. */
  originalId: string;
}

export function isOriginal({ id, originalId }: Card): boolean {
  return id === originalId;
}

/** `Aragorn, Ranger of the North`. */
export function fullName({ title, subtitle }: Pick<Card, 'title' | 'subtitle'>): string {
  return subtitle ? `${title}, ${subtitle}` : title;
}
