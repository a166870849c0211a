import { lookupFor } from '#shared/collection/card-lookup.ts';
import { readCollection } from '#shared/collection/read.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { fileStem } from '#shared/core/paths.ts';
import type { Source } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import type { Job } from '../core/job.ts';
import { listCatalogues } from './catalogues.ts';
import { catalogueToMake, createFor } from './import-named.ts';
import { readFile } from './import.ts';
import { freeName } from './store.ts';

const HEAD_BYTES = 32 * 1024;

export const createForFileJob: Job<string, string> = {
  name: 'collection-for-file',
  async run(context, path) {
    const { store } = context;
    const catalogue = await bestCatalogue(context, await readFile(path));
    return store.write(
      ['collections'],
      () => createFor(store, freeName(store, fileStem(path)), catalogue).id,
    );
  },
};

/** The catalogue that knows most of a file's cards, or one that is yet to be made if none knows half of them. */
export async function bestCatalogue(context: Context, source: Source): Promise<Catalogue> {
  const head = { ...source, bytes: source.bytes.subarray(0, HEAD_BYTES) };
  const fits = (await listCatalogues(context)).map((listed) => {
    const catalogue = listed.load();
    const lookup = lookupFor(catalogue);
    // The cut may fall inside a quoted cell.
    const cards = (readCollection(head, lookup).file ?? readCollection(source, lookup).file)?.cards ?? [];
    const known = cards.filter(({ status }) => status === 'known');
    return { catalogue, share: cards.length === 0 ? 1 : known.length / cards.length };
  });
  // A real catalogue comes before one that was made from a collection, even if it knows a few cards less.
  const [best] = fits
    .filter(({ share }) => share >= 0.5)
    .sort(
      (a, b) => Number(a.catalogue.isOwn ?? false) - Number(b.catalogue.isOwn ?? false) || b.share - a.share,
    );
  return best?.catalogue ?? catalogueToMake(fileStem(source.file));
}
