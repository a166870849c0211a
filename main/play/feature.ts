import type { Feature } from '../core/feature.ts';

export const play: Feature = {
  name: 'play',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./packages/format.ts')).packageFormat],
    kinds: async () => [(await import('./packages/item-kind.ts')).packageKind],
    removables: async () => [(await import('./matches/removable.ts')).removableMatches],
    offers: async () => [(await import('./offers.ts')).offers],
    finders: async () => [(await import('./finder.ts')).finder],
    records: async () => [(await import('./records.ts')).records],
    commands: async () => (await import('./commands.ts')).commands,
    jobs: async () => [(await import('./packages/download.ts')).downloadJob],
  },
};
