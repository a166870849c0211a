// Every change to a collection is one step of its Undo.
import { scopeOf } from '#shared/calls/collection.ts';
import type { Topic } from '#shared/calls/events.ts';
import { markEdited } from '../library/items.ts';
import { recordStep, type UndoStep, withoutUndo } from '../library/journal.ts';
import type { Store } from '../store/store.ts';

export interface CollectionStep extends Pick<UndoStep, 'label' | 'run'> {
  /** Whether the step may change the catalogue, or which one the collection has. The first of a run decides. */
  changesCatalogue?: boolean;
  /** Whether it leaves the collection just as a dropped file has it, so that a newer file may replace it unasked. */
  isFromFile?: boolean;
}

/** Inside a write. */
export function recordCollectionStep<T>(
  store: Store,
  collectionId: string,
  step: CollectionStep,
  change: () => T,
): T {
  const topics: Topic[] = step.changesCatalogue ? ['collections', 'catalogues', 'games'] : ['collections'];
  withoutUndo(store, () => {
    store.run('UPDATE collections SET used_at = ? WHERE id = ?', Date.now(), collectionId);
    if (!step.isFromFile) markEdited(store, 'collections', collectionId);
  });
  return recordStep(
    store,
    { scope: scopeOf(collectionId), label: step.label, run: step.run, topics },
    change,
  );
}
