import type { Card } from '../cards/card.ts';
import type { CardGame } from '../cards/card-game.ts';
import { type Counts, type Deck, playedEntries } from './deck.ts';

export interface MissingCard {
  /** The printing that the deck has, or the first of them. */
  card: Card;
  need: number;
  have: number;
}

/** Copies by original card, since any printing will do. `held` are copies that other decks are using. */
export function spareCopies(owned: Counts, held: Counts, game: CardGame): Map<string, number> {
  const spare = new Map<string, number>();
  for (const [counts, sign] of [
    [owned, 1],
    [held, -1],
  ] as const) {
    for (const [id, count = 0] of Object.entries(counts)) {
      const original = game.get(id)?.originalId ?? id;
      spare.set(original, (spare.get(original) ?? 0) + sign * count);
    }
  }
  return spare;
}

export function missingCards(deck: Deck, spare: ReadonlyMap<string, number>, game: CardGame): MissingCard[] {
  const needs = new Map<string, MissingCard>();
  for (const { id, quantity } of playedEntries(deck)) {
    const card = game.get(id);
    if (!card) continue;
    const line = needs.get(card.originalId) ?? {
      card,
      need: 0,
      have: Math.max(0, spare.get(card.originalId) ?? 0),
    };
    needs.set(card.originalId, { ...line, need: line.need + quantity });
  }
  return [...needs.values()].filter(({ need, have }) => have < need);
}
