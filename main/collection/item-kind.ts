import { type Collection, DEFAULT_COLLECTION } from '#shared/calls/collection.ts';
import type { LibraryItem } from '#shared/calls/library.ts';
import { describeSize } from '#shared/collection/holding.ts';
import { writeCollection } from '#shared/collection/write.ts';
import { cardGameKind } from '../cards/item-kind.ts';
import type { ItemKind } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import { takeOutOfBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';
import { holdingsIn, sizeOf } from './card-store.ts';
import {
  eraseCollection,
  giveFreeName,
  listCollections,
  requireCollection,
  storedCollection,
} from './store.ts';

export const collectionKind: ItemKind = {
  kind: 'collections',
  noun: 'collection',
  title: 'Collections',
  topics: ['collections'],
  exportsAs: { extension: 'csv' },
  list: ({ store }) => listCollections(store).map((collection) => collectionItem(store, collection)),
  export: ({ store }, id) => ({
    files: [{ parts: [`${requireCollection(store, id).name}.csv`], bytes: toCsv(store, id) }],
    problems: [],
  }),
  titleOf: (store, id) => storedCollection(store, id)?.name,
  beforeRemoving: (_store, id) => {
    if (id === DEFAULT_COLLECTION)
      refuse(
        'default-collection',
        'This collection cannot be removed, since decks are compared with it. You can rename it.',
      );
  },
  afterRestoring: (store, id) => {
    giveFreeName(store, id);
    takeOutOfBin(store, cardGameKind, requireCollection(store, id).catalogueId);
  },
  erase: eraseCollection,
};

export function toCsv(store: Store, collectionId: string): Uint8Array {
  return writeCollection([...holdingsIn(store, collectionId).values()]);
}

export function collectionItem(store: Store, { id, name }: Collection): LibraryItem {
  return {
    kind: 'collections',
    id,
    title: name,
    detail: describeSize(sizeOf(store, id)),
    route: { tool: 'collection', path: [id] },
    ownWindow: false,
  };
}
