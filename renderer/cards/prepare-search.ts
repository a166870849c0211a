import type { CardSearch } from '#shared/cards/search/card-search.ts';

/** Long enough for the rest of the screen to be drawn first. */
const START_AFTER_MS = 250;
const SLICE_MS = 8;

/** Builds a search's indexes in slices between frames. Returns a function that stops it, as `$effect` expects. */
export function prepareSearch(search: Pick<CardSearch, 'prepareMore'>): () => void {
  let timer = setTimeout(slice, START_AFTER_MS);
  function slice(): void {
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) if (!search.prepareMore()) return;
    timer = setTimeout(slice);
  }
  return () => {
    clearTimeout(timer);
  };
}
