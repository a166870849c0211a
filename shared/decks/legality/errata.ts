import type { CardIndex } from '../card-index.ts';
import type { Deck, DeckEntry } from '../deck.ts';
import type { DeckFormat } from './formats.ts';
import { poolOf } from './pool.ts';

/** The deck with each card in the version that the format plays. Printings that become one card are added up. */
export function withVersionsFor(format: DeckFormat, deck: Deck, cards: CardIndex): Deck {
  const pool = poolOf(format, cards);
  const entries = new Map<string, DeckEntry>();
  for (const entry of deck.entries) {
    const card = cards.get(entry.id);
    const id = card ? pool.versionToPlay(card).id : entry.id;
    const key = `${entry.zone} ${id}`;
    entries.set(key, { ...entry, id, quantity: entry.quantity + (entries.get(key)?.quantity ?? 0) });
  }
  return { ...deck, entries: [...entries.values()] };
}
