import type { ShelfOrder, ShelfPart } from '#shared/games/shelf.ts';

/** It outlives the page, so that the shelf is as it was left after a look at a game. */
export const shelfView = $state<{
  query: string;
  part: ShelfPart | 'all';
  order: ShelfOrder;
  offset: number;
}>({
  query: '',
  part: 'all',
  order: 'title',
  offset: 0,
});
