import type { Feature } from '../core/feature.ts';

export const decks: Feature = {
  name: 'decks',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).deckFormat],
    shelves: async () => [(await import('./library-shelf.ts')).deckShelf],
    catalogues: async () => [(await import('./catalogue.ts')).lotrCatalogue],
    commands: async () => [
      ...(await import('./card-commands.ts')).commands,
      ...(await import('./commands.ts')).commands,
    ],
  },
};
