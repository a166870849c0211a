// The one Bin. A removed item's rows stay where they are, hidden, until the Bin is emptied.
import type { BinEntry } from '#shared/calls/bin.ts';
import type { Context } from '../core/context.ts';
import type { ItemKind, OutgoingFile, Removable } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

export type StoredEntry = Omit<BinEntry, 'noun' | 'isVersion'> & { isVersion: number };

const SELECT = `SELECT CAST(id AS TEXT) AS id, kind, item_id AS itemId, title, removed_at AS removedAt,
  files IS NOT NULL AS isVersion FROM bin`;

/** A condition for SQL: that the item whose id is in `column` has not been removed. */
export function notInBin(kind: string, column: string): string {
  return `${column} NOT IN (SELECT item_id FROM bin WHERE kind = '${kind}' AND files IS NULL)`;
}

export function isInBin(store: Store, kind: string, id: string): boolean {
  return (
    store.get('SELECT 1 FROM bin WHERE kind = ? AND item_id = ? AND files IS NULL', kind, id) !== undefined
  );
}

/** Inside a write. Removing what is in the Bin already changes nothing. */
export function moveToBin(store: Store, kind: Removable, id: string): void {
  const title =
    kind.titleOf(store, id) ?? refuse('not-found', `The library has no “${id}” among its ${kind.kind}.`);
  kind.beforeRemoving?.(store, id);
  const sql = 'INSERT OR IGNORE INTO bin (kind, item_id, title, removed_at) VALUES (?, ?, ?, ?)';
  store.run(sql, kind.kind, id, title, Date.now());
  store.touch(['bin', ...kind.topics]);
}

/** Inside a write. Returns whether it was there. */
export function takeOutOfBin(store: Store, kind: Removable, id: string): boolean {
  store.touch(['bin', ...kind.topics]);
  const { changes } = store.run(
    'DELETE FROM bin WHERE kind = ? AND item_id = ? AND files IS NULL',
    kind.kind,
    id,
  );
  if (changes > 0) kind.afterRestoring?.(store, id);
  return changes > 0;
}

/** Inside a write. Keeps an item as it is now, as the files that it exports to, before it is replaced. */
export function keepVersion(context: Context, kind: ItemKind, id: string): void {
  const { store } = context;
  const files = kind
    .export(context, id, { strict: false, extension: '' })
    .files.map(({ parts, bytes }) => ({ parts, base64: Buffer.from(bytes).toString('base64') }));
  const sql = 'INSERT INTO bin (kind, item_id, title, removed_at, files) VALUES (?, ?, ?, ?, ?)';
  store.run(sql, kind.kind, id, kind.titleOf(store, id) ?? id, Date.now(), JSON.stringify(files));
  store.touch(['bin']);
}

export function filesOfVersion(store: Store, entryId: string): OutgoingFile[] {
  const json = store.get<{ files: string | null }>('SELECT files FROM bin WHERE id = ?', entryId)?.files;
  const files = JSON.parse(json ?? '[]') as { parts: string[]; base64: string }[];
  return files.map(({ parts, base64 }) => ({ parts, bytes: Buffer.from(base64, 'base64') }));
}

/** Last in, first. */
export function binEntries(store: Store): StoredEntry[] {
  return store.all(`${SELECT} ORDER BY bin.id DESC`);
}

export function requireEntry(store: Store, entryId: string): StoredEntry {
  return (
    store.get<StoredEntry>(`${SELECT} WHERE bin.id = ?`, entryId) ??
    refuse('not-found', `The Bin has nothing with the id “${entryId}”.`)
  );
}

export function dropEntry(store: Store, entryId: string): void {
  store.run('DELETE FROM bin WHERE id = ?', entryId);
  store.touch(['bin']);
}
