import type { Card } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import type { Deck } from '../deck.ts';
import { cardsInOrder } from '../order.ts';

export const HAND_SIZE = 8;
/** The twilight that a starting fellowship may cost, before any card lowers its own cost. */
export const STARTING_TWILIGHT = 4;

export interface Copies {
  card: Card;
  quantity: number;
}

/** What is shuffled: both sides, less one copy of each companion who starts on the table. */
export function drawDeck(deck: Deck, fellowship: readonly string[], cards: CardIndex): Copies[] {
  return [...cardsInOrder(deck, 'free-peoples', cards), ...cardsInOrder(deck, 'shadow', cards)]
    .map(({ card, quantity }) => ({
      card,
      quantity: quantity - fellowship.filter((id) => id === card.id).length,
    }))
    .filter(({ quantity }) => quantity > 0);
}
