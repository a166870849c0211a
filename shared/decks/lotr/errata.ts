import type { CardGame } from '../../cards/card-game.ts';
import type { Deck, DeckEntry } from '../deck.ts';
import { versionToPlay } from '../legality/caveat.ts';
import type { DeckFormat } from '../legality/deck-formats.ts';

/** The deck with each card in the version that the format plays. Printings that become one card are added up. */
export function withVersionsFor(format: DeckFormat, deck: Deck, game: CardGame): Deck {
  const entries = new Map<string, DeckEntry>();
  for (const entry of deck.entries) {
    const card = game.get(entry.id);
    const id = card ? versionToPlay(card, format, game).id : entry.id;
    const key = `${entry.zone} ${id}`;
    entries.set(key, { ...entry, id, quantity: entry.quantity + (entries.get(key)?.quantity ?? 0) });
  }
  return { ...deck, entries: [...entries.values()] };
}
