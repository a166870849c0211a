import type { Feature } from '../core/feature.ts';

export const score: Feature = {
  name: 'score',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).moduleFormat],
    shelves: async () => [(await import('./shelf.ts')).moduleShelf],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
