import { type Card, fullName } from '../cards/card.ts';
import type { CardGame } from '../cards/card-game.ts';
import { compareText } from '../core/words.ts';
import { type Copies, type Deck, entriesIn } from './deck.ts';
import { layoutOf } from './layout.ts';

/** A zone as players list it: in the game's own order, then by type, then by name. */
export function cardsInOrder<GameCard extends Card>(
  deck: Deck,
  zone: string,
  game: CardGame<GameCard>,
): Copies<GameCard>[] {
  const layout = layoutOf(game);
  const lines = entriesIn(deck, zone).flatMap(({ id, quantity }) => {
    const card = game.get(id);
    return card ? [{ card, quantity }] : [];
  });
  return lines.sort(
    ({ card: a }, { card: b }) =>
      layout.rank(a) - layout.rank(b) ||
      compareText(game.cell(a, 'type'), game.cell(b, 'type')) ||
      compareText(fullName(a), fullName(b)),
  );
}
