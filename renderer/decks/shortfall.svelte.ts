import type { CardGame } from '#shared/cards/card-game.ts';
import type { Counts, Deck } from '#shared/decks/deck.ts';
import { type MissingCard, missingCards, spareCopies } from '#shared/decks/missing.ts';
import { call } from '../core/bridge.ts';
import { Live } from '../core/live.svelte.ts';
import { OwnedCards } from './owned-cards.svelte.ts';

interface Subject {
  deckId: string;
  deck: Deck;
  game: CardGame;
}

/** What a deck lacks, by the collection and the option that the user last chose. Make it in a component. */
export class Shortfall {
  readonly owned: OwnedCards;
  readonly #subject: () => Subject;
  readonly #held: Live<Counts>;

  constructor(subject: () => Subject) {
    this.#subject = subject;
    this.owned = new OwnedCards(() => subject().game);
    this.#held = new Live(['decks'], () => call('deck-list:held', { deckId: subject().deckId }));
  }

  /** Undefined until it is known. */
  get missing(): MissingCard[] | undefined {
    const { deck, game } = this.#subject();
    const { counts, preferences } = this.owned;
    const held = preferences.value?.withoutBuilt ? this.#held.value : {};
    return counts && held && missingCards(deck, spareCopies(counts, held, game), game);
  }
}
