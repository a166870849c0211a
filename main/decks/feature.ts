import type { Feature } from '../core/feature.ts';

export const decks: Feature = {
  name: 'decks',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).deckFormat],
    kinds: async () => [(await import('./library-shelf.ts')).deckShelf],
    finders: async () => [(await import('./finder.ts')).finder],
    records: async () => [(await import('./records.ts')).records],
    commands: async () => [
      ...(await import('./card-commands.ts')).commands,
      ...(await import('./commands.ts')).commands,
    ],
  },
};
