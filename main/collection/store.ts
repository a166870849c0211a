import { fold } from '#shared/core/fold.ts';
import { counted, listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

export const DEFAULT_COLLECTION = 'default';

const PLAIN = `NOT foil AND condition || language || location || note = ''`;

export function listCollections(store: Store): { id: string; name: string; catalogueId: string }[] {
  return store.all('SELECT id, name, catalogue_id AS catalogueId FROM collections WHERE NOT removed');
}

export function idOfCollection(store: Store, name: string): string {
  const all = listCollections(store);
  const found = all.find((one) => fold(one.name) === fold(name) || one.id === name);
  const known = listed(all.map((one) => one.name));
  return found?.id ?? refuse('not-found', `There is no collection “${name}”. The library has ${known}.`);
}

export function catalogueIdOf(store: Store, collectionId: string): string | undefined {
  return listCollections(store).find(({ id }) => id === collectionId)?.catalogueId;
}

export function countsIn(store: Store, collectionId: string): Record<string, number> {
  const rows = store.all<{ cardId: string; copies: number }>(
    'SELECT card_id AS cardId, sum(count) AS copies FROM collection_lots WHERE collection_id = ? GROUP BY card_id',
    collectionId,
  );
  return Object.fromEntries(rows.map(({ cardId, copies }) => [cardId, copies]));
}

/** Only the copies without details change, so that no detail is lost. */
export function setCount(store: Store, collectionId: string, cardId: string, count: number): void {
  store.run(
    `DELETE FROM collection_lots WHERE collection_id = ? AND card_id = ? AND ${PLAIN}`,
    collectionId,
    cardId,
  );
  const detailed = countsIn(store, collectionId)[cardId] ?? 0;
  if (count < detailed)
    refuse(
      'detailed-lots',
      `Lots with details hold ${counted(detailed, 'copy', 'copies')}. Change those in Collection.`,
    );
  if (count === detailed) return;
  store.run(
    'INSERT INTO collection_lots (collection_id, card_id, count) VALUES (?, ?, ?)',
    collectionId,
    cardId,
    count - detailed,
  );
}

export function wantAtLeast(store: Store, collectionId: string, cardId: string, count: number): void {
  store.run(
    'INSERT INTO collection_wants VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = max(count, excluded.count)',
    collectionId,
    cardId,
    count,
  );
}
