import type { Feature } from '../core/feature.ts';

export const history: Feature = {
  name: 'history',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {},
};
