import type { Feature } from '../core/feature.ts';

export const collection: Feature = {
  name: 'collection',
  calls: async () => (await import('./calls.ts')).calls,
  parts: { holdings: async () => [(await import('./holdings.ts')).holdings] },
};
