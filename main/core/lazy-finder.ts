import type { Finder } from './feature.ts';

/** Its code is loaded when its turn comes. All of it at once would hold up main on the palette's first key. */
export function lazyFinder(load: () => Promise<{ finder: Finder }>): () => Promise<Finder[]> {
  return () => Promise.resolve([async (context, query) => (await load()).finder(context, query)]);
}
