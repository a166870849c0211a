import type { Feature } from '../core/feature.ts';
import { lazyFinder } from '../core/lazy-finder.ts';

export const campaign: Feature = {
  name: 'campaign',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).campaignFormat],
    kinds: async () => [(await import('./item-kind.ts')).campaignKind],
    offers: async () => [(await import('./titles.ts')).offers],
    finders: lazyFinder(() => import('./finder.ts')),
    shareables: async () => [(await import('./shareable.ts')).shareableDisplay],
    commands: async () => (await import('./commands.ts')).commands,
  },
};
