// Where an item came from, and the one rule for an import that meets something already there.
import type { ImportedItem } from '#shared/calls/library.ts';
import type { ImportContext, ItemKind, Origin } from '../core/feature.ts';
import type { Store } from '../store/store.ts';
import { isInBin, keepVersion, takeOutOfBin } from './bin.ts';
import { unlinkItem } from './games/items.ts';
import { forgetSteps } from './journal.ts';

export interface ItemState {
  origin: Origin;
  isEdited: boolean;
  isBundled: boolean;
}

export interface IncomingItem {
  /** The id that it would have. */
  id: string;
  /** Whether the item with this id holds just what is coming in. */
  isSame(id: string): boolean;
  /** Stores what is coming in under this id. */
  put(id: string): void;
}

export type ImportOutcome = Pick<ImportedItem, 'id' | 'outcome' | 'conflict'>;

export function itemState(store: Store, kind: string, id: string): ItemState {
  const row = store.get<{ origin: Origin; is_edited: number; is_bundled: number }>(
    'SELECT origin, is_edited, is_bundled FROM items WHERE kind = ? AND id = ?',
    kind,
    id,
  );
  return { origin: row?.origin ?? 'user', isEdited: row?.is_edited === 1, isBundled: row?.is_bundled === 1 };
}

/** With every change that the user makes to an item, and when they make a new one. */
export function markEdited(store: Store, kind: string, id: string): void {
  const sql = `INSERT INTO items (kind, id, origin, is_edited) VALUES (?, ?, 'user', 1)
    ON CONFLICT DO UPDATE SET is_edited = 1`;
  store.run(sql, kind, id);
}

/** For an item that is deleted for good. */
export function forgetItem(store: Store, kind: string, id: string): void {
  store.run('DELETE FROM items WHERE kind = ? AND id = ?', kind, id);
  unlinkItem(store, kind, id);
  forgetSteps(store, `${kind}/${id}`);
}

/** Inside a write. Nothing that was there is lost: it stays, or goes to the Bin. */
export function importItem(
  context: ImportContext,
  kind: ItemKind,
  origin: Origin,
  incoming: IncomingItem,
): ImportOutcome {
  const { store, replacing, onConflict = 'keep-both' } = context;
  // A reset reads all bundled items of the kind, while a version from the Bin is the item itself.
  const isVersion = replacing !== undefined && origin === 'user';
  const id = isVersion ? replacing.id : incoming.id;
  if (replacing && replacing.id !== id) return { id, outcome: 'unchanged' };

  const exists = (candidate: string): boolean => kind.titleOf(store, candidate) !== undefined;
  const put = (into: string): void => {
    incoming.put(into);
    forgetSteps(store, `${kind.kind}/${into}`);
    setOrigin(store, kind.kind, into, origin, isVersion);
    store.touch(kind.topics);
  };
  if (!exists(id)) {
    put(id);
    return { id, outcome: 'added' };
  }

  const state = itemState(store, kind.kind, id);
  if (origin === 'starter' && !replacing) {
    const isUpdate = state.origin === 'starter' && !state.isEdited && !incoming.isSame(id);
    if (isUpdate) put(id);
    else store.run('UPDATE items SET is_bundled = 1 WHERE kind = ? AND id = ?', kind.kind, id);
    return { id, outcome: isUpdate ? 'updated' : 'unchanged' };
  }

  const wasRemoved = takeOutOfBin(store, kind, id);
  if (incoming.isSame(id)) {
    if (replacing) setOrigin(store, kind.kind, id, origin, isVersion);
    return { id, outcome: wasRemoved ? 'added' : 'unchanged' };
  }

  const isConflict = state.isEdited && !wasRemoved && !replacing;
  if (isConflict && onConflict !== 'replace') {
    let twin = `${id}-2`;
    for (let n = 3; exists(twin); twin = `${id}-${n++}`)
      if (!isInBin(store, kind.kind, twin) && incoming.isSame(twin))
        return { id: twin, outcome: 'unchanged' };
    if (onConflict === 'ask') return { id, outcome: 'unchanged', conflict: 'undecided' };
    put(twin);
    return { id: twin, outcome: 'added', conflict: 'kept-both' };
  }

  keepVersion(context, kind, id);
  put(id);
  return { id, outcome: wasRemoved ? 'added' : 'updated', ...(isConflict && { conflict: 'replaced' }) };
}

function setOrigin(store: Store, kind: string, id: string, origin: Origin, isEdited: boolean): void {
  store.run(
    `INSERT INTO items (kind, id, origin, is_edited, is_bundled) VALUES (:kind, :id, :origin, :edited, :origin = 'starter')
     ON CONFLICT DO UPDATE SET origin = :origin, is_edited = :edited, is_bundled = is_bundled OR excluded.is_bundled`,
    { kind, id, origin, edited: Number(isEdited) },
  );
}
