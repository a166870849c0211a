import type { Feature } from '../core/feature.ts';

export const campaign: Feature = {
  name: 'campaign',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).campaignFormat],
    kinds: async () => [(await import('./item-kind.ts')).campaignKind],
    offers: async () => [(await import('./titles.ts')).offers],
    finders: async () => [(await import('./finder.ts')).finder],
    shareables: async () => [(await import('./shareable.ts')).shareableDisplay],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
