import type { Feature } from '../core/feature.ts';

export const randomizer: Feature = {
  name: 'randomizer',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [
      (await import('./format.ts')).gameFormat,
      (await import('./kingdom-format.ts')).kingdomFormat,
    ],
    kinds: async () => [(await import('./item-kind.ts')).packKind],
    removables: async () => {
      const { setupKind, namedSetupKind } = await import('./removables.ts');
      return [setupKind, namedSetupKind];
    },
    offers: async () => [(await import('./offers.ts')).offers],
    catalogues: async () => [(await import('./catalogue.ts')).gameCatalogues],
    finders: async () => [(await import('./finder.ts')).finder],
    records: async () => [(await import('./records.ts')).records],
    shareables: async () => [(await import('./shareable.ts')).shareableSetup],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
