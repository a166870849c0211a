import type { DeckSettings, DeckVersion } from '#shared/calls/builder.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { Store } from '../../store/store.ts';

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

export function deckNames(store: Store): { id: string; name: string }[] {
  return store.all('SELECT id, name FROM decks WHERE removed_at IS NULL');
}

export function versionsOf(store: Store, deckId: string): DeckVersion[] {
  const sql = `SELECT id, name, saved_at AS savedAt, content FROM deck_versions
    WHERE deck_id = ? AND removed_at IS NULL ORDER BY id DESC`;
  return store
    .all<Omit<DeckVersion, 'deck'> & { content: string }>(sql, deckId)
    .map(({ content, ...version }) => ({ ...version, deck: JSON.parse(content) as Deck }));
}

export function addVersion(store: Store, deckId: string, name: string, deck: Deck): void {
  const sql = 'INSERT INTO deck_versions (deck_id, name, content, saved_at) VALUES (?, ?, ?, ?)';
  store.run(sql, deckId, name, JSON.stringify(deck), Date.now());
}

export function setVersionRemoved(store: Store, deckId: string, id: number, removed: boolean): void {
  store.run(
    'UPDATE deck_versions SET removed_at = ? WHERE id = ? AND deck_id = ?',
    removed ? Date.now() : null,
    id,
    deckId,
  );
}
