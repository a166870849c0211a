import type { Feature } from '../core/feature.ts';

export const decks: Feature = {
  name: 'decks',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    formats: async () => [(await import('./format.ts')).deckFormat],
    kinds: async () => [(await import('./item-kind.ts')).deckKind],
    removables: async () => [(await import('./versions.ts')).versionKind],
    finders: async () => [(await import('./finder.ts')).finder],
    offers: async () => [(await import('./offers.ts')).offers],
    records: async () => [(await import('./records.ts')).records],
    commands: async () => (await import('./commands.ts')).commands,
  },
};

/** The calls that concern decks as wholes: listing, tagging, and bringing them in and out. */
export const deckList: Feature = {
  name: 'deck-list',
  calls: async () => (await import('./list/calls.ts')).calls,
  parts: {},
};

/** Rules, packs and proxies. */
export const builder: Feature = {
  name: 'builder',
  calls: async () => (await import('./builder/calls.ts')).calls,
  parts: { commands: async () => [(await import('./builder/packs.ts')).packsCommand] },
};
