import type { Holdings } from '../core/feature.ts';
import { countsIn, DEFAULT_COLLECTION, idOfCollection } from './store.ts';

export const holdings: Holdings = {
  counts: ({ store }, name) =>
    countsIn(store, name === undefined ? DEFAULT_COLLECTION : idOfCollection(store, name)),
};
