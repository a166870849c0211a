import type { DeckVersion } from '#shared/calls/decks.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { Removable } from '../core/feature.ts';
import { notInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';

export const versionKind: Removable = {
  kind: 'deck-versions',
  noun: 'deck version',
  topics: ['decks'],
  titleOf: (store, id) =>
    store.get<{ title: string }>(
      "SELECT d.name || ': ' || v.name AS title FROM deck_versions v JOIN decks d ON d.id = deck_id WHERE v.id = ?",
      id,
    )?.title,
  erase: (store, id) => void store.run('DELETE FROM deck_versions WHERE id = ?', id),
};

export function versionsOf(store: Store, deckId: string): DeckVersion[] {
  const sql = `SELECT id, name, saved_at AS savedAt, content FROM deck_versions
    WHERE deck_id = ? AND ${notInBin('deck-versions', 'CAST(id AS TEXT)')} ORDER BY id DESC`;
  return store
    .all<Omit<DeckVersion, 'deck'> & { content: string }>(sql, deckId)
    .map(({ content, ...version }) => ({ ...version, deck: JSON.parse(content) as Deck }));
}

export function addVersion(store: Store, deckId: string, name: string, deck: Deck): void {
  const sql = 'INSERT INTO deck_versions (deck_id, name, content, saved_at) VALUES (?, ?, ?, ?)';
  store.run(sql, deckId, name, JSON.stringify(deck), Date.now());
}
