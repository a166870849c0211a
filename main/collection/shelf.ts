import type { Collection } from '#shared/calls/collection.ts';
import type { LibraryItem } from '#shared/calls/library.ts';
import { describeSize } from '#shared/collection/holding.ts';
import { writeSheet } from '#shared/collection/write.ts';
import { sum } from '#shared/core/numbers.ts';
import type { ItemKind } from '../core/feature.ts';
import type { Store } from '../store/store.ts';
import { countsIn, holdingsIn } from './card-store.ts';
import { listCollections, requireCollection, setCollectionRemoved } from './store.ts';

export const collectionShelf: ItemKind = {
  kind: 'collections',
  title: 'Collections',
  noun: 'collection',
  topics: [],
  titleOf: () => undefined,
  erase: () => undefined,
  exportsAs: { extension: 'csv' },
  list: ({ store }) => listCollections(store).map((collection) => collectionItem(store, collection)),
  export: ({ store }, id) => ({
    files: [{ parts: [`${requireCollection(store, id).name}.csv`], bytes: toCsv(store, id) }],
    problems: [],
  }),
  setRemoved: ({ store }, id, removed) =>
    store.write(['collections'], () => setCollectionRemoved(store, id, removed)),
};

export function toCsv(store: Store, collectionId: string): Uint8Array {
  return writeSheet([...holdingsIn(store, collectionId).values()]);
}

export function collectionItem(store: Store, { id, name }: Collection): LibraryItem {
  const counts = Object.values(countsIn(store, id));
  return {
    kind: 'collections',
    id,
    title: name,
    detail: describeSize({ copies: sum(counts), cards: counts.length }),
    route: { tool: 'collection', path: [id] },
    ownWindow: false,
  };
}
