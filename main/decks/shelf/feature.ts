import type { Feature } from '../../core/feature.ts';

/** The calls that concern decks as wholes: listing, tagging, and bringing them in and out. */
export const deckShelf: Feature = {
  name: 'shelf',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {},
};
