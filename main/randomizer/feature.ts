import type { Feature } from '../core/feature.ts';

export const randomizer: Feature = {
  name: 'randomizer',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).gameFormat],
    kinds: async () => [(await import('./shelf.ts')).gameShelf],
    catalogues: async () => [(await import('./catalogue.ts')).gameCatalogues],
    finders: async () => [(await import('./finder.ts')).finder],
    records: async () => [(await import('./records.ts')).records],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
