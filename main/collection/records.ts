import type { Records } from '../core/feature.ts';
import { jsonRecord } from '../core/records.ts';
import { ownCards, ownCatalogues } from './own-catalogues.ts';
import { listCollections } from './store.ts';

export const records: Records = (context) => {
  const catalogues = ownCatalogues.list(context).map(({ id, title }) => ({
    id,
    title,
    cards: ownCards(context.store, id).map(({ id: _id, ...card }) => card),
  }));
  return [
    ...jsonRecord(['Collections.json'], listCollections(context.store)),
    ...jsonRecord(['Own catalogues.json'], catalogues),
  ];
};
