import type { ShelfOrder, ShelfPart } from '#shared/games/shelf.ts';

/** It outlives the page, so that the shelf is as it was left after a look at a game. */
export const shelfView = $state({
  query: '',
  part: 'all' as ShelfPart | 'all',
  order: 'title' as ShelfOrder,
  offset: 0,
});
