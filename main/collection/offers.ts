import type { Offer } from '#shared/calls/offers.ts';
import { describeSize } from '#shared/collection/holding.ts';
import type { Offers } from '../core/feature.ts';
import { notInBin } from '../library/bin.ts';
import { itemsOfGame } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';
import { sizeOf } from './card-store.ts';
import { CATALOGUE_KINDS, requireCollection } from './store.ts';

const MOST_RECENT = 3;

export const offers: Offers = ({ store }, { gameId }) => {
  if (gameId === null) return recent(store);
  const own = itemsOfGame(store, gameId, 'collections').map((id) => toOpen(store, id));
  const [catalogueId] = CATALOGUE_KINDS.flatMap((kind) => itemsOfGame(store, gameId, kind));
  if (own.length > 0 || catalogueId === undefined) return own;
  return [
    {
      purpose: 'collection',
      title: 'Start a collection',
      detail: 'The cards that you own, want and would trade',
      tool: 'collection',
      action: { call: 'collection:start', input: { catalogueId } },
    },
  ];
};

function recent(store: Store): Offer[] {
  const rows = store.all<{ id: string; usedAt: number }>(
    `SELECT id, used_at AS usedAt FROM collections WHERE used_at IS NOT NULL AND ${notInBin('collections', 'id')}
     ORDER BY used_at DESC LIMIT ${MOST_RECENT}`,
  );
  return rows.map(({ id, usedAt }) => ({ ...toOpen(store, id), purpose: 'continue', usedAt }));
}

function toOpen(store: Store, id: string): Offer {
  return {
    purpose: 'collection',
    title: requireCollection(store, id).name,
    detail: `Collection, ${describeSize(sizeOf(store, id))}`,
    tool: 'collection',
    action: { route: { tool: 'collection', path: [id] }, ownWindow: false },
  };
}
