import type { Feature } from '../core/feature.ts';

export const collection: Feature = {
  name: 'collection',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).collectionFormat],
    kinds: async () => [(await import('./item-kind.ts')).collectionKind],
    catalogues: async () => [(await import('./own-catalogues.ts')).ownCatalogues],
    holdings: async () => [(await import('./holdings.ts')).holdings],
    finders: async () => [(await import('./finder.ts')).finder],
    offers: async () => [(await import('./offers.ts')).offers],
    records: async () => [(await import('./records.ts')).records],
    commands: async () => (await import('./commands.ts')).commands,
    jobs: async () => {
      const { importJob, previewJob } = await import('./import.ts');
      const [{ moveJob }, { createForFileJob }] = await Promise.all([
        import('./move.ts'),
        import('./best-catalogue.ts'),
      ]);
      return [importJob, previewJob, moveJob, createForFileJob];
    },
  },
};
