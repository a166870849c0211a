import type { Store } from '../store/store.ts';

export const DEFAULT_COLLECTION = 'default';

export function catalogueIdOf(store: Store, collectionId: string): string | undefined {
  return store.get<{ id: string }>('SELECT catalogue_id AS id FROM collections WHERE id = ?', collectionId)
    ?.id;
}

export function countsIn(store: Store, collectionId: string): Record<string, number> {
  const rows = store.all<{ cardId: string; copies: number }>(
    'SELECT card_id AS cardId, sum(count) AS copies FROM collection_lots WHERE collection_id = ? GROUP BY card_id',
    collectionId,
  );
  return Object.fromEntries(rows.map(({ cardId, copies }) => [cardId, copies]));
}

export function setCount(store: Store, collectionId: string, cardId: string, count: number): void {
  store.run('DELETE FROM collection_lots WHERE collection_id = ? AND card_id = ?', collectionId, cardId);
  if (count === 0) return;
  store.run(
    'INSERT INTO collection_lots (collection_id, card_id, count) VALUES (?, ?, ?)',
    collectionId,
    cardId,
    count,
  );
}
