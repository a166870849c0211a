import type { Feature } from '../core/feature.ts';

export const library: Feature = {
  name: 'library',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    commands: async () => (await import('./commands.ts')).commands,
    jobs: async () => [
      (await import('./import.ts')).importJob,
      (await import('./export-all.ts')).exportAllJob,
    ],
  },
};
