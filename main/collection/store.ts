import { type Collection, DEFAULT_COLLECTION } from '#shared/calls/collection.ts';
import { fold, freeSlug } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

const PRESENT = 'SELECT id, name, catalogue_id AS catalogueId FROM collections WHERE NOT removed';

export function listCollections(store: Store): Collection[] {
  return store.all(`${PRESENT} ORDER BY rowid`);
}

export function requireCollection(store: Store, id: string): Collection {
  return (
    store.get<Collection>(`${PRESENT} AND id = ?`, id) ??
    refuse('not-found', `There is no collection “${id}”.`)
  );
}

/** By its name or its id. Without either, it is the default one. */
export function findCollection(store: Store, name = DEFAULT_COLLECTION): Collection | undefined {
  const all = listCollections(store);
  return all.find(({ id }) => id === name) ?? all.find((other) => isSameName(other.name, name));
}

export function collectionCalled(store: Store, name?: string): Collection {
  const known = (): string => listed(listCollections(store).map((other) => `“${other.name}”`));
  return (
    findCollection(store, name) ??
    refuse('not-found', `There is no collection “${name ?? ''}”. The library has ${known()}.`)
  );
}

export function createCollection(store: Store, name: string, catalogueId: string): Collection {
  checkNameIsFree(store, name);
  const id = freeSlug(
    name,
    (taken) => store.get('SELECT 1 FROM collections WHERE id = ?', taken) !== undefined,
  );
  store.run('INSERT INTO collections (id, name, catalogue_id) VALUES (?, ?, ?)', id, name, catalogueId);
  return { id, name, catalogueId };
}

export function renameCollection(store: Store, id: string, name: string): void {
  if (!isSameName(requireCollection(store, id).name, name)) checkNameIsFree(store, name);
  store.run('UPDATE collections SET name = ? WHERE id = ?', name, id);
}

export function setCollectionRemoved(store: Store, id: string, removed: boolean): void {
  if (id === DEFAULT_COLLECTION && removed)
    refuse(
      'default-collection',
      'This collection cannot be removed, since decks are compared with it. You can rename it.',
    );
  const { name } =
    store.get<Collection>('SELECT name FROM collections WHERE id = ?', id) ?? requireCollection(store, id);
  const isBack = !removed && !listCollections(store).some((other) => other.id === id);
  store.run(
    'UPDATE collections SET removed = ?, name = ? WHERE id = ?',
    Number(removed),
    isBack ? freeName(store, name) : name,
    id,
  );
}

/** `Binder`, or else `Binder 2`. */
export function freeName(store: Store, wanted: string): string {
  let name = wanted;
  for (let n = 2; isNameTaken(store, name); n++) name = `${wanted} ${n}`;
  return name;
}

/** The collection that was filled from this file, or from one just like it. */
export function collectionOfFile(
  store: Store,
  file: string,
  digest: string,
): { collection: Collection; isCurrent: boolean } | undefined {
  const same = store.get<Collection>(`${PRESENT} AND file_digest = ?`, digest);
  const collection = same ?? store.get<Collection>(`${PRESENT} AND file = ?`, file);
  return collection && { collection, isCurrent: same !== undefined };
}

export function setFile(store: Store, id: string, file: string, digest: string): void {
  store.run('UPDATE collections SET file = ?, file_digest = ? WHERE id = ?', file, digest, id);
}

function checkNameIsFree(store: Store, name: string): void {
  if (isNameTaken(store, name)) refuse('name-taken', `There is a collection called “${name}” already.`);
}

function isNameTaken(store: Store, name: string): boolean {
  return listCollections(store).some((other) => isSameName(other.name, name));
}

function isSameName(a: string, b: string): boolean {
  return (fold(a) || a) === (fold(b) || b);
}
