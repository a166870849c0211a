import type { Card } from '#shared/decks/card.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { DeckEdit } from '#shared/decks/edit.ts';

/** What each pane of the deck window is given. */
export interface PaneProps {
  cards: CardIndex;
  deck: Deck;
  selected: Card | undefined;
  onselect: (card: { id: string }) => void;
  onedit: (edit: DeckEdit) => void;
}
