// An import on the command line, which has no preview.
import { type Collection, DEFAULT_COLLECTION, type ImportTotals } from '#shared/calls/collection.ts';
import { lookupFor } from '#shared/collection/card-lookup.ts';
import { toOwnCatalogue } from '#shared/collection/card-words.ts';
import { type CollectionFile, readCollection, type ReadOptions } from '#shared/collection/read.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { hasErrors, type Source } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import { type Found, Refusal, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { catalogueOf, requireCatalogue } from './catalogues.ts';
import { applyFile, readFile, totalsOf } from './import.ts';
import { createOwnCatalogue } from './own-catalogues.ts';
import { createCollection, findCollection, requireCollection } from './store.ts';

/** As a catalogue's id, it asks for a new catalogue made of the file's cards. */
const NEW_CATALOGUE = 'new';

export interface FileReading extends Found<CollectionFile> {
  /** Its id is empty if it is yet to be made. */
  catalogue: Catalogue;
}

/** A collection of a name that is not there yet is made, but only once the file has been read. */
export async function importNamed(
  context: Context,
  file: string,
  options: ReadOptions & { name?: string; catalogue?: string; replace: boolean },
): Promise<ImportTotals & { collection: Collection }> {
  const { store } = context;
  const known = findCollection(store, options.name);
  const name = options.name ?? '';
  const catalogue =
    options.catalogue === undefined
      ? await catalogueOf(context, known ?? requireCollection(store, DEFAULT_COLLECTION))
      : options.catalogue === NEW_CATALOGUE
        ? catalogueToMake(name)
        : (await requireCatalogue(context, options.catalogue)).load();
  if (known && known.catalogueId !== catalogue.id)
    refuse(
      'other-catalogue',
      `“${known.name}” is a collection of ${known.catalogueId}. Give a new --name for another catalogue, or use “collection move”.`,
    );

  const reading = readAs(await readFile(file), catalogue, options);
  return store.write([], () => {
    const collection = known ?? createFor(store, name, catalogue);
    applyFile(store, collection, reading.value, { mode: options.replace ? 'replace' : 'add', from: file });
    return { ...totalsOf(reading), collection };
  });
}

/** Any error refuses the whole file. */
export function readAs(source: Source, catalogue: Catalogue, options: ReadOptions = {}): FileReading {
  const { file, problems } = readCollection(source, lookupFor(catalogue), {
    ...options,
    grows: catalogue.isOwn,
  });
  if (!file || hasErrors(problems)) throw new Refusal(problems);
  return { value: file, problems, catalogue };
}

export function catalogueToMake(title: string): Catalogue {
  return toOwnCatalogue('', title, []);
}

export function createFor(store: Store, name: string, catalogue: Catalogue, id?: string): Collection {
  return createCollection(store, name, catalogue.id || createOwnCatalogue(store, catalogue.title), id);
}
