import { sum } from '#shared/core/numbers.ts';
import type { Card } from '#shared/decks/card.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import type { Deck, DeckEntry } from '#shared/decks/deck.ts';
import type { DeckEdit } from '#shared/decks/edit.ts';

/** A deck as the catalogue sees it: by card, whichever printings it holds. The Ring-bearer stands apart. */
export class DeckCopies {
  readonly #entries: Map<string | undefined, DeckEntry[]>;

  constructor(deck: Deck, cards: CardIndex) {
    const entries = deck.entries.filter(({ zone, quantity }) => zone !== 'ring-bearer' && quantity > 0);
    this.#entries = Map.groupBy(entries, ({ id }) => cards.get(id)?.originalId);
  }

  of(card: Card): number {
    return sum((this.#entries.get(card.originalId) ?? []).map(({ quantity }) => quantity));
  }

  /** The edits that take out so many copies, of this printing first. */
  removal(card: Card, count: number): DeckEdit[] {
    const entries = this.#entries.get(card.originalId) ?? [];
    const edits: DeckEdit[] = [];
    let left = count;
    for (const { zone, id, quantity } of entries.toSorted(
      (a, b) => Number(b.id === card.id) - Number(a.id === card.id),
    )) {
      if (left > 0) edits.push({ kind: 'remove', zone, id, copies: Math.min(left, quantity) });
      left -= quantity;
    }
    return edits;
  }
}
