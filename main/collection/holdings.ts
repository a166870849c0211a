import type { Holdings } from '../core/feature.ts';
import { countsIn } from './card-store.ts';
import { collectionCalled, listCollections } from './store.ts';

export const holdings: Holdings = {
  counts: ({ store }, name, catalogueId?: string) => {
    const collection =
      name === undefined && catalogueId !== undefined
        ? listCollections(store).find((other) => other.catalogueId === catalogueId)
        : collectionCalled(store, name);
    return collection ? countsIn(store, collection.id) : {};
  },
};
