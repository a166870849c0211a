// A collection that comes through the library's one door.
import path from 'node:path';
import { type Collection, DEFAULT_COLLECTION } from '#shared/calls/collection.ts';
import { fileStem } from '#shared/core/paths.ts';
import type { ImportContext, ImportStep, IncomingFile } from '../core/feature.ts';
import { digest } from '../core/files.ts';
import { Refusal } from '../core/refusal.ts';
import { importItem, type ImportOutcome } from '../library/items.ts';
import type { Store } from '../store/store.ts';
import { bestCatalogue } from './best-catalogue.ts';
import { viewOf } from './card-store.ts';
import { catalogueOf } from './catalogues.ts';
import { createFor, type FileReading, readAs } from './import-named.ts';
import { applyFile } from './import.ts';
import { collectionItem, collectionKind } from './item-kind.ts';
import { collectionOfFile, freeId, freeName, requireCollection, storedCollection } from './store.ts';

/**
 * A dropped file is a collection, and replaces what an earlier version of it brought. The first one of
 * LOTR cards fills the default collection if that is empty, so that decks are compared with it.
 */
export async function importDropped(context: ImportContext, file: IncomingFile): Promise<ImportStep> {
  const { store, replacing } = context;
  // A version from the Bin is no file of the user's, so the collection goes on following the one that it had.
  const dropped = {
    path: replacing ? null : (file.path ?? path.resolve(file.file)),
    digest: digest(file.bytes),
  };
  const earlier = dropped.path === null ? undefined : collectionOfFile(store, dropped.path, dropped.digest);
  const known = replacing ? storedCollection(store, replacing.id) : earlier?.collection;
  if (known && earlier?.isCurrent && !isEmpty(store, known))
    return { item: { ...collectionItem(store, known), outcome: 'unchanged' }, problems: [], files: 1 };

  let reading: FileReading;
  try {
    reading = readAs(file, await (known ? catalogueOf(context, known) : bestCatalogue(context, file)));
  } catch (failure) {
    if (failure instanceof Refusal) return { problems: failure.problems, files: 1 };
    throw failure;
  }
  return store.write([], () => {
    const { id, ...outcome } = makeRoom(context, known, freeName(store, fileStem(file.file)), reading);
    const collection = requireCollection(store, id);
    if (outcome.outcome !== 'unchanged')
      applyFile(store, collection, reading.value, {
        mode: known ? 'replace' : 'add',
        from: file.file,
        dropped,
      });
    return {
      item: { ...collectionItem(store, collection), ...outcome },
      problems: reading.problems,
      files: 1,
    };
  });
}

/** Settles which collection the file goes to, and makes it if need be. Its cards follow as a step of Undo. */
function makeRoom(
  context: ImportContext,
  known: Collection | undefined,
  name: string,
  { catalogue }: FileReading,
): ImportOutcome {
  const { store, replacing } = context;
  const candidate = known ?? requireCollection(store, DEFAULT_COLLECTION);
  if (!replacing && candidate.catalogueId === catalogue.id && isEmpty(store, candidate))
    return { id: candidate.id, outcome: known ? 'updated' : 'added' };
  return importItem(context, collectionKind, 'user', {
    id: known?.id ?? freeId(store, name),
    // A file that a collection was filled from has been turned away before it was read.
    isSame: () => false,
    put: (id) => {
      if (!storedCollection(store, id)) createFor(store, name, catalogue, id);
    },
  });
}

function isEmpty(store: Store, { id }: Collection): boolean {
  return viewOf(store, id, '', 1).next === null;
}
