import type { Feature } from '../core/feature.ts';

export const games: Feature = {
  name: 'games',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {},
};
