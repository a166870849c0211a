import type { Feature } from '../core/feature.ts';

export const randomizer: Feature = {
  name: 'randomizer',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).gameFormat],
    shelves: async () => [(await import('./shelf.ts')).gameShelf],
    catalogues: async () => [(await import('./catalogue.ts')).gameCatalogues],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
