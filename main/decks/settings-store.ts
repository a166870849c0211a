import type { DeckSettings } from '#shared/calls/decks.ts';
import type { Store } from '../store/store.ts';

export function settingsOf(store: Store, deckId: string): DeckSettings {
  const format = store.get<{ code: string }>('SELECT code FROM deck_formats WHERE deck_id = ?', deckId);
  const start = store.get<{ ids: string }>(
    'SELECT card_ids AS ids FROM deck_fellowships WHERE deck_id = ?',
    deckId,
  );
  return { formatCode: format?.code ?? null, fellowship: JSON.parse(start?.ids ?? '[]') as string[] };
}

export function putFormat(store: Store, deckId: string, code: string | null): void {
  if (code === null) store.run('DELETE FROM deck_formats WHERE deck_id = ?', deckId);
  else store.run('INSERT OR REPLACE INTO deck_formats (deck_id, code) VALUES (?, ?)', deckId, code);
}

export function putFellowship(store: Store, deckId: string, ids: string[]): void {
  store.run(
    'INSERT OR REPLACE INTO deck_fellowships (deck_id, card_ids) VALUES (?, ?)',
    deckId,
    JSON.stringify(ids),
  );
}
