import { compareText } from '../../core/words.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { type Deck, type DeckLine, listDeck, zonesOf } from '../deck.ts';

export interface Difference extends Omit<DeckLine, 'quantity'> {
  before: number;
  after: number;
}

/** The lines whose counts differ, zone by zone, with what was added before what was taken out. */
export function diffDecks(before: Deck, after: Deck, game: CardGame): Difference[] {
  const lines = new Map<string, Difference>();
  for (const [when, deck] of [
    ['before', before],
    ['after', after],
  ] as const) {
    for (const { quantity, ...line } of listDeck(deck, game)) {
      const key = JSON.stringify([line.zone, line.id ?? line.name]);
      const difference = lines.get(key) ?? { ...line, before: 0, after: 0 };
      difference[when] += Math.max(0, quantity);
      lines.set(key, difference);
    }
  }
  const order = [...zonesOf(after, game), 'unplaced'];
  const rank = (line: Difference): number => order.indexOf(line.zone) * 2 + Number(line.after < line.before);
  return [...lines.values()]
    .filter((line) => line.before !== line.after)
    .sort((a, b) => rank(a) - rank(b) || compareText(a.name, b.name));
}
