import type { Card } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { copiesIn, type Deck, type DeckEntry, playedEntries } from '#shared/decks/deck.ts';
import type { DeckEdit } from '#shared/decks/edit.ts';
import { layoutOf } from '#shared/decks/layout.ts';

/** A deck as the catalogue sees it: by card, whichever printings it holds, in the zone that each card is added to. */
export class DeckCopies {
  readonly #entries: Map<string | undefined, DeckEntry[]>;

  constructor(deck: Deck, game: CardGame) {
    const atHome = playedEntries(deck).filter(({ zone, id }) => {
      const card = game.get(id);
      return card !== undefined && layoutOf(game).homeZone(card) === zone;
    });
    this.#entries = Map.groupBy(atHome, ({ id }) => game.get(id)?.originalId);
  }

  of(card: Card): number {
    return copiesIn(this.#entries.get(card.originalId) ?? []);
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
