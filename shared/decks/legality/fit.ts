import type { CardIndex } from '../card-index.ts';
import type { Deck } from '../deck.ts';
import { faultsOf } from './check.ts';
import { contentsOf } from './contents.ts';
import type { DeckFormat } from './formats.ts';

export function legalFormats(deck: Deck, cards: CardIndex): DeckFormat[] {
  const contents = contentsOf(deck, cards);
  return cards.formats.filter((format) => faultsOf(contents, format, cards).next().done);
}

/** The format in which the fewest cards are at fault; of several, the first, which is the narrowest. */
export function bestFormat(deck: Deck, cards: CardIndex): DeckFormat {
  const contents = contentsOf(deck, cards);
  let best: { format: DeckFormat; cost: number } | undefined;
  for (const format of cards.formats) {
    const toBeat = best?.cost ?? Infinity;
    let cost = 0;
    for (const fault of faultsOf(contents, format, cards)) {
      cost += Math.max(1, fault.cards.length);
      if (cost >= toBeat) break;
    }
    if (cost < toBeat) best = { format, cost };
    if (cost === 0) break;
  }
  if (!best) throw new Error('There are no formats');
  return best.format;
}

/** The format that the user chose for a deck, or else the one that it fits best. */
export function formatFor(deck: Deck, chosenCode: string | null, cards: CardIndex): DeckFormat {
  return cards.formats.find(({ code }) => code === chosenCode) ?? bestFormat(deck, cards);
}
