import { type Collection, DEFAULT_COLLECTION } from '#shared/calls/collection.ts';
import { fold, freeSlug } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import { notInBin } from '../library/bin.ts';
import { gameOfItem, moveItem, unlinkItem } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';
import { eraseIfUnused } from './own-catalogues.ts';

/** The kinds of item that can be a collection's catalogue. */
export const CATALOGUE_KINDS = ['card-games', 'games', 'catalogues'];

const STORED = 'SELECT id, name, catalogue_id AS catalogueId FROM collections';
const PRESENT = `${STORED} WHERE ${notInBin('collections', 'id')}`;

export function listCollections(store: Store): Collection[] {
  return store.all(`${PRESENT} ORDER BY rowid`);
}

export function lastUsedId(store: Store): string {
  return store.get<Collection>(`${PRESENT} ORDER BY used_at DESC, rowid`)?.id ?? DEFAULT_COLLECTION;
}

/** Also one that is in the Bin. */
export function storedCollection(store: Store, id: string): Collection | undefined {
  return store.get(`${STORED} WHERE id = ?`, id);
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

export function freeId(store: Store, name: string): string {
  return freeSlug(name, (taken) => storedCollection(store, taken) !== undefined);
}

export function createCollection(
  store: Store,
  name: string,
  catalogueId: string,
  id = freeId(store, name),
): Collection {
  checkNameIsFree(store, name);
  store.run('INSERT INTO collections (id, name, catalogue_id) VALUES (?, ?, ?)', id, name, catalogueId);
  setCatalogue(store, id, catalogueId);
  return { id, name, catalogueId };
}

/** A collection belongs to the game of its catalogue. */
export function setCatalogue(store: Store, id: string, catalogueId: string): void {
  store.run('UPDATE collections SET catalogue_id = ? WHERE id = ?', catalogueId, id);
  const gameId = CATALOGUE_KINDS.map((kind) => gameOfItem(store, kind, catalogueId)).find(Boolean);
  if (gameId) moveItem(store, 'collections', id, gameId);
  else unlinkItem(store, 'collections', id);
}

export function renameCollection(store: Store, id: string, name: string): void {
  if (!isSameName(requireCollection(store, id).name, name)) checkNameIsFree(store, name);
  store.run('UPDATE collections SET name = ? WHERE id = ?', name, id);
}

/** For one that comes back from the Bin, whose name another may have taken meanwhile. */
export function giveFreeName(store: Store, id: string): void {
  const name = freeName(store, requireCollection(store, id).name, id);
  store.run('UPDATE collections SET name = ? WHERE id = ?', name, id);
}

export function eraseCollection(store: Store, id: string): void {
  const { catalogueId = '' } = storedCollection(store, id) ?? {};
  store.run('DELETE FROM collections WHERE id = ?', id);
  unlinkItem(store, 'collections', id);
  eraseIfUnused(store, catalogueId);
}

/** `Binder`, or else `Binder 2`. */
export function freeName(store: Store, wanted: string, ownId?: string): string {
  let name = wanted;
  for (let n = 2; isNameTaken(store, name, ownId); n++) name = `${wanted} ${n}`;
  return name;
}

/** The collection that was filled from this file, or from one just like it. */
export function collectionOfFile(
  store: Store,
  file: string,
  digest: string,
): { collection: Collection; isCurrent: boolean } | undefined {
  const same = store.get<Collection>(`${PRESENT} AND file_digest = ?`, digest);
  const collection = same ?? store.get<Collection>(`${PRESENT} AND file = ? ORDER BY rowid DESC`, file);
  return collection && { collection, isCurrent: same !== undefined };
}

export function setFile(store: Store, id: string, file: string | null, digest: string): void {
  store.run(
    'UPDATE collections SET file = coalesce(?, file), file_digest = ? WHERE id = ?',
    file,
    digest,
    id,
  );
}

function checkNameIsFree(store: Store, name: string): void {
  if (isNameTaken(store, name)) refuse('name-taken', `There is a collection called “${name}” already.`);
}

function isNameTaken(store: Store, name: string, ownId?: string): boolean {
  return listCollections(store).some((other) => other.id !== ownId && isSameName(other.name, name));
}

function isSameName(a: string, b: string): boolean {
  return (fold(a) || a) === (fold(b) || b);
}
