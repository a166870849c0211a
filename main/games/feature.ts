import type { Feature } from '../core/feature.ts';
import { lazyFinder } from '../core/lazy-finder.ts';

export const games: Feature = {
  name: 'games',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./import/format.ts')).playLogFormat],
    jobs: async () => Object.values(await import('./import/jobs.ts')),
    removables: async () => [(await import('./removable.ts')).removableGames],
    finders: lazyFinder(() => import('./finder.ts')),
    records: async () => [(await import('./records.ts')).gameRecords],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
