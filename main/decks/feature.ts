import type { Feature } from '../core/feature.ts';

export const decks: Feature = {
  name: 'decks',
  calls: async () => (await import('./call-groups.ts')).calls,
  parts: {
    formats: async () => [
      (await import('./card-text/format.ts')).cardListFormat,
      (await import('./format.ts')).deckFormat,
    ],
    kinds: async () => [
      (await import('./library-shelf.ts')).deckShelf,
      (await import('./card-text/shelf.ts')).cardListShelf,
    ],
    catalogues: async () => [(await import('./catalogue.ts')).lotrCatalogue],
    finders: async () => [(await import('./finder.ts')).finder],
    records: async () => [(await import('./records.ts')).records],
    commands: async () => [
      ...(await import('./card-commands.ts')).commands,
      ...(await import('./commands.ts')).commands,
    ],
  },
};
