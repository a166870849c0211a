import type { Feature } from '../core/feature.ts';

export const cards: Feature = {
  name: 'cards',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [
      (await import('./lotr/list-format.ts')).cardListFormat,
      (await import('./import/format.ts')).cardGameFormat,
    ],
    kinds: async () => [
      (await import('./item-kind.ts')).cardGameKind,
      (await import('./lotr/list-kind.ts')).cardListKind,
    ],
    catalogues: async () => [(await import('./catalogue.ts')).cardGameCatalogues],
    finders: async () => [(await import('./finder.ts')).finder],
    commands: async () => (await import('./commands.ts')).commands,
    jobs: async () => [
      (await import('./fields.ts')).takeFieldJob,
      (await import('./import/choose.ts')).importTablesJob,
    ],
  },
};
