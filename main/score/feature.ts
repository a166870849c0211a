import type { Feature } from '../core/feature.ts';

export const score: Feature = {
  name: 'score',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).moduleFormat],
    kinds: async () => [(await import('./item-kind.ts')).moduleKind],
    removables: async () => [(await import('./item-kind.ts')).sheetKind],
    offers: async () => [(await import('./offers.ts')).offers],
    records: async () => [(await import('./records.ts')).records],
    shareables: async () => [(await import('./shareable.ts')).shareableSheet],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
