import type { CardGame } from '../../cards/card-game.ts';
import type { Deck } from '../deck.ts';
import { narrow } from '../files/dialect.ts';
import { violationsOf } from './check.ts';
import { contentsOf } from './contents.ts';
import type { DeckFormat } from './deck-formats.ts';

export function legalFormats(deck: Deck, formats: readonly DeckFormat[], game: CardGame): DeckFormat[] {
  const contents = contentsOf(deck, game);
  return formatsToTry(deck, formats).filter((format) => violationsOf(contents, format, game).next().done);
}

/** Those for its kind of deck. A format without rules would fit anything, so it counts only where there is no other. */
function formatsToTry({ pool }: Deck, formats: readonly DeckFormat[]): readonly DeckFormat[] {
  return narrow(formats, [
    ({ isSealed = false }) => isSealed === (pool !== undefined),
    ({ rules }) => rules.length > 0,
  ]);
}

/** The format in which the fewest cards are at fault; of several, the first, which is the narrowest. */
export function bestFormat(deck: Deck, formats: readonly DeckFormat[], game: CardGame): DeckFormat {
  const contents = contentsOf(deck, game);
  let best: { format: DeckFormat; cost: number } | undefined;
  for (const format of formatsToTry(deck, formats)) {
    const toBeat = best?.cost ?? Infinity;
    let cost = 0;
    for (const { cards } of violationsOf(contents, format, game)) {
      cost += Math.max(1, cards.length);
      if (cost >= toBeat) break;
    }
    if (cost < toBeat) best = { format, cost };
    if (cost === 0) break;
  }
  if (!best) throw new Error('There are no formats');
  return best.format;
}

/** The format that the user chose for a deck, or else the one that it fits best. */
export function formatFor(
  deck: Deck,
  chosenCode: string | null,
  formats: readonly DeckFormat[],
  game: CardGame,
): DeckFormat {
  return formats.find(({ code }) => code === chosenCode) ?? bestFormat(deck, formats, game);
}
