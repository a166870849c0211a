import type { Holdings } from '../core/feature.ts';
import { countsIn } from './card-store.ts';
import { collectionCalled } from './store.ts';

export const holdings: Holdings = {
  counts: ({ store }, name) => countsIn(store, collectionCalled(store, name).id),
};
