// Imports that come without a preview: from the command line, and through the library's one door.
import path from 'node:path';
import { type Collection, DEFAULT_COLLECTION, type ImportTotals } from '#shared/calls/collection.ts';
import { CardLookup } from '#shared/collection/card-lookup.ts';
import { readSheet, type Sheet } from '#shared/collection/read.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { fileStem } from '#shared/core/paths.ts';
import { hasErrors, type Source, warning } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import type { ImportStep, IncomingFile } from '../core/feature.ts';
import { digest, readSource } from '../core/files.ts';
import { type Found, Refusal, refuse } from '../core/refusal.ts';
import { countsIn } from './card-store.ts';
import { catalogueOf, listCatalogues, requireCatalogue } from './catalogues.ts';
import { applySheet, totalsOf } from './import.ts';
import { createOwnCatalogue, emptyCatalogue } from './own-catalogues.ts';
import { collectionItem } from './shelf.ts';
import {
  collectionOfFile,
  createCollection,
  findCollection,
  freeName,
  requireCollection,
  setFile,
} from './store.ts';

/** As a catalogue's id, it asks for a new catalogue made of the file's cards. */
const NEW_CATALOGUE = 'new';

interface Reading extends Found<Sheet> {
  /** Its id is empty if it is yet to be made. */
  catalogue: Catalogue;
}

/** A collection of a name that is not there yet is made, but only once the file has been read. */
export async function importNamed(
  context: Context,
  file: string,
  options: { name?: string; catalogue?: string; replace: boolean },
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
      `“${known.name}” is a collection of ${known.catalogueId}. Give a new --name for another catalogue.`,
    );

  const reading = readAs(await readSource(file), catalogue);
  return store.write(['collections', 'catalogues'], () => {
    const collection = known ?? createFor(context, name, catalogue);
    applySheet(store, collection, reading.value, options.replace ? 'replace' : 'add', file);
    return { ...totalsOf(reading), collection };
  });
}

/**
 * A dropped file is a collection, and replaces what an earlier version of it brought. The first one of
 * LOTR cards fills the default collection if that is empty, so that decks are compared with it.
 */
export async function importDropped(context: Context, file: IncomingFile): Promise<ImportStep> {
  const { store } = context;
  const [place, fileDigest] = [file.path ?? path.resolve(file.file), digest(file.bytes)];
  const known = collectionOfFile(store, place, fileDigest);
  const isEmpty = ({ id }: Collection): boolean => Object.keys(countsIn(store, id)).length === 0;
  if (known?.isCurrent && !isEmpty(known.collection))
    return {
      item: { ...collectionItem(store, known.collection), outcome: 'unchanged' },
      problems: [],
      files: 1,
    };

  let reading: Reading;
  try {
    reading = known
      ? readAs(file, await catalogueOf(context, known.collection))
      : await readAsBest(context, file);
  } catch (failure) {
    if (failure instanceof Refusal) return { problems: failure.problems, files: 1 };
    throw failure;
  }
  return store.write(['collections', 'catalogues'], () => {
    const standard = requireCollection(store, DEFAULT_COLLECTION);
    const isForDefault = standard.catalogueId === reading.catalogue.id && isEmpty(standard);
    const collection =
      known?.collection ??
      (isForDefault ? standard : createFor(context, freeName(store, fileStem(file.file)), reading.catalogue));
    const problems = [...reading.problems];
    if (!isEmpty(collection)) {
      const message = `The file replaced what “${collection.name}” held. Undo, in the collection, brings that back.`;
      problems.push(warning('collection-replaced', message, file.file));
    }
    applySheet(store, collection, reading.value, known ? 'replace' : 'add', file.file);
    setFile(store, collection.id, place, fileDigest);
    return {
      item: { ...collectionItem(store, collection), outcome: known ? 'updated' : 'added' },
      problems,
      files: 1,
    };
  });
}

/** By the catalogue that knows most of its cards, or as a new catalogue if none knows half of them. */
async function readAsBest(context: Context, source: Source): Promise<Reading> {
  const head = { ...source, bytes: source.bytes.subarray(0, 32 * 1024) };
  const fits = (await listCatalogues(context)).map((listed) => {
    const catalogue = listed.load();
    const lookup = new CardLookup(catalogue);
    // The cut may fall inside a quoted cell.
    const cards = (readSheet(head, lookup).sheet ?? readSheet(source, lookup).sheet)?.cards ?? [];
    return {
      catalogue,
      share: cards.length === 0 ? 1 : cards.filter(({ status }) => status === 'known').length / cards.length,
    };
  });
  const [best] = fits.filter(({ share }) => share >= 0.5).sort((a, b) => b.share - a.share);
  return readAs(source, best?.catalogue ?? catalogueToMake(fileStem(source.file)));
}

function readAs(source: Source, catalogue: Catalogue): Reading {
  const { sheet, problems } = readSheet(source, new CardLookup(catalogue), { grows: catalogue.isOwn });
  if (!sheet || hasErrors(problems)) throw new Refusal(problems);
  return { value: sheet, problems, catalogue };
}

function catalogueToMake(title: string): Catalogue {
  return { ...emptyCatalogue('', title), isOwn: true };
}

function createFor({ store }: Context, name: string, { id, title }: Catalogue): Collection {
  return createCollection(store, name, id || createOwnCatalogue(store, title));
}
