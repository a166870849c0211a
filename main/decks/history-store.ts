// Undo and redo, kept in the library so that they outlast the window and the app.
import { type Deck, fingerprint } from '#shared/decks/deck.ts';
import type { Store } from '../store/store.ts';
import { putDeck, requireDeck, type StoredDeck } from './store.ts';

const MOST_STEPS = 500;

type Stack = 'undo' | 'redo';

/** One transaction on a deck as the writes before it have left it. */
export function changeDeck(store: Store, deckId: string, apply: (stored: StoredDeck) => void): Promise<void> {
  return store.write(['decks'], () => apply(requireDeck(store, deckId)));
}

/** Stores new content as one step of undo. A run of typing in the notes is one step. */
export function changeContent(store: Store, stored: StoredDeck, deck: Deck, cause: string): void {
  if (fingerprint(deck) !== fingerprint(stored.deck)) {
    const isSameRun =
      cause === 'notes' &&
      top(store, stored.id, 'undo')?.cause === cause &&
      !canStep(store, stored.id, 'redo');
    if (!isSameRun) push(store, stored, 'undo', cause);
    store.run(
      `DELETE FROM deck_steps WHERE deck_id = :id AND (stack = 'redo' OR id IN
         (SELECT id FROM deck_steps WHERE deck_id = :id AND stack = 'undo' ORDER BY id DESC LIMIT -1 OFFSET :most))`,
      { id: stored.id, most: MOST_STEPS },
    );
  }
  putDeck(store, { ...stored, deck });
}

export function canStep(store: Store, deckId: string, stack: Stack): boolean {
  return top(store, deckId, stack) !== undefined;
}

export function step(store: Store, stored: StoredDeck, stack: Stack): void {
  const last = top(store, stored.id, stack);
  if (!last) return;
  store.run('DELETE FROM deck_steps WHERE id = ?', last.id);
  push(store, stored, stack === 'undo' ? 'redo' : 'undo', stack);
  putDeck(store, { ...stored, deck: JSON.parse(last.content) as Deck });
}

function top(
  store: Store,
  deckId: string,
  stack: Stack,
): { id: number; cause: string; content: string } | undefined {
  const sql =
    'SELECT id, cause, content FROM deck_steps WHERE deck_id = ? AND stack = ? ORDER BY id DESC LIMIT 1';
  return store.get(sql, deckId, stack);
}

function push(store: Store, { id, deck }: StoredDeck, stack: Stack, cause: string): void {
  const sql = 'INSERT INTO deck_steps (deck_id, stack, cause, content) VALUES (?, ?, ?, ?)';
  store.run(sql, id, stack, cause, JSON.stringify(deck));
}
