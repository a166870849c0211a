import type { CardGame } from '#shared/cards/card-game.ts';
import { type Deck, fingerprint } from '#shared/decks/deck.ts';
import { loadCardGame } from '../cards/games.ts';
import { recordStep } from '../library/journal.ts';
import type { Store } from '../store/store.ts';
import { requireDeck, type StoredDeck, updateDeck } from './store.ts';

/** One transaction on a deck as the writes before it have left it. */
export function changeDeck(
  store: Store,
  deckId: string,
  apply: (stored: StoredDeck, game: CardGame) => void,
): Promise<void> {
  return store.write(['decks'], () => {
    const stored = requireDeck(store, deckId);
    apply(stored, loadCardGame(store, stored.cardGameId));
  });
}

/** Inside a write: one step of the deck's Undo. */
export function deckStep(
  store: Store,
  deckId: string,
  label: string,
  change: () => void,
  run?: string,
): void {
  recordStep(store, { scope: `decks/${deckId}`, label, topics: ['decks'], run }, change);
}

/** Inside a write: new content as one step, unless it is the same. A sealed pool stays whatever the content. */
export function changeContent(
  store: Store,
  stored: StoredDeck,
  deck: Deck,
  label: string,
  run?: string,
): void {
  if (fingerprint(deck) === fingerprint(stored.deck)) return;
  deckStep(
    store,
    stored.id,
    label,
    () => updateDeck(store, stored.id, { deck: { ...deck, pool: stored.deck.pool } }),
    run,
  );
}
