import type { Feature } from '../core/feature.ts';

export const phones: Feature = {
  name: 'phones',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {},
};
