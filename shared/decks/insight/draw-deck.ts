import type { CardGame } from '../../cards/card-game.ts';
import type { Copies, Deck } from '../deck.ts';
import { layoutOf } from '../layout.ts';
import { cardsInOrder } from '../order.ts';

/** What is shuffled: the draw zones, less the copies that start on the table. */
export function drawDeck(deck: Deck, onTable: readonly string[], game: CardGame): Copies[] {
  return layoutOf(game)
    .drawZones.flatMap((zone) => cardsInOrder(deck, zone, game))
    .map(({ card, quantity }) => ({
      card,
      quantity: quantity - onTable.filter((id) => id === card.id).length,
    }))
    .filter(({ quantity }) => quantity > 0);
}
