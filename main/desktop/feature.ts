import type { Feature } from '../core/feature.ts';

export const desktop: Feature = {
  name: 'desktop',
  calls: async () => (await import('./calls.ts')).calls,
  parts: { commands: async () => (await import('./commands.ts')).commands },
};
