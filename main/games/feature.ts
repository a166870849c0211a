import type { Feature } from '../core/feature.ts';

export const games: Feature = {
  name: 'games',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./import/format.ts')).playLogFormat],
    jobs: async () => Object.values(await import('./import/jobs.ts')),
    removables: async () => [(await import('./removable.ts')).removableGames],
    finders: async () => [(await import('./finder.ts')).finder],
    records: async () => [(await import('./records.ts')).gameRecords],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
