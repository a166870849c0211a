import type { Card } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { DeckEdit } from '#shared/decks/edit.ts';

/** `run` is set while something is being typed, for the step of Undo. */
export type OnEdit = (edit: DeckEdit, run?: string) => Promise<void>;

/** What each pane of the deck window is given. */
export interface PaneProps {
  game: CardGame;
  deck: Deck;
  selected: Card | undefined;
  onselect: (card: Card) => void;
  onedit: OnEdit;
}
