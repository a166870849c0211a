// Moves a collection onto another catalogue, or matches its cards with a newer version of the same one.
import { DEFAULT_COLLECTION, type MoveOrder, type MoveTotals } from '#shared/calls/collection.ts';
import { lookupFor } from '#shared/collection/card-lookup.ts';
import { rematch } from '#shared/collection/rematch.ts';
import type { Job } from '../core/job.ts';
import { refuse } from '../core/refusal.ts';
import { holdingsIn, putHoldings } from './card-store.ts';
import { requireCatalogue } from './catalogues.ts';
import { eraseIfUnused, findOwnCatalogue } from './own-catalogues.ts';
import { recordCollectionStep } from './steps.ts';
import { requireCollection, setCatalogue } from './store.ts';

export const moveJob: Job<MoveOrder, MoveTotals> = {
  name: 'collection-move',
  async run(context, { collectionId, catalogueId, isTrial }) {
    const { store } = context;
    const catalogue = (await requireCatalogue(context, catalogueId)).load();
    const collection = requireCollection(store, collectionId);
    const isSame = collection.catalogueId === catalogue.id;
    if (collectionId === DEFAULT_COLLECTION && !isSame)
      refuse(
        'default-collection',
        `“${collection.name}” stays with its game, since decks are compared with it. Export it, and import the file into a new collection.`,
      );

    const plan = (): ReturnType<typeof rematch> =>
      rematch(holdingsIn(store, collectionId), lookupFor(catalogue), isSame);
    if (isTrial) return plan().totals;
    const step = { label: `moving to ${catalogue.title}`, changesCatalogue: true };
    return store.write([], () =>
      recordCollectionStep(store, collectionId, step, () => {
        const { changes, totals } = plan();
        putHoldings(store, collectionId, changes);
        setCatalogue(store, collectionId, catalogue.id);
        // A checklist has cards that the collection lacks, which would be lost with it.
        if (findOwnCatalogue(store, collection.catalogueId)?.isChecklist === 0)
          eraseIfUnused(store, collection.catalogueId);
        return totals;
      }),
    );
  },
};
