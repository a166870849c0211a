import type { Feature } from '../core/feature.ts';

export const cards: Feature = {
  name: 'cards',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {},
};
