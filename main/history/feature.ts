import type { Feature } from '../core/feature.ts';

export const history: Feature = {
  name: 'history',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).historyFormat],
    removables: async () => [(await import('./removable.ts')).removablePlays],
    offers: async () => [(await import('./offers.ts')).offers],
    records: async () => [(await import('./export.ts')).records],
    commands: async () => (await import('./commands.ts')).commands,
    jobs: async () => [(await import('./export.ts')).exportJob],
  },
};
