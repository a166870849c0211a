import type { Collection } from '#shared/calls/collection.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { emptyCatalogue } from './own-catalogues.ts';

export interface ListedCatalogue extends Pick<Catalogue, 'id' | 'title'> {
  load(): Catalogue;
}

export async function listCatalogues(context: Context): Promise<ListedCatalogue[]> {
  const sources = await context.parts('catalogues');
  return sources.flatMap((source) =>
    source.list(context).map(({ id, title }) => ({ id, title, load: () => source.load(context, id) })),
  );
}

/** By its id or its title. */
export async function requireCatalogue(context: Context, name: string): Promise<ListedCatalogue> {
  const all = await listCatalogues(context);
  const found = all.find(({ id }) => id === name) ?? all.find(({ title }) => fold(title) === fold(name));
  return (
    found ??
    refuse(
      'not-found',
      `There is no catalogue “${name}”. The library has ${listed(all.map(({ id }) => id))}.`,
    )
  );
}

/** If its game has been removed from the library, the catalogue is empty, and the cards show as typed. */
export async function catalogueOf(context: Context, { catalogueId }: Collection): Promise<Catalogue> {
  // Listing a source's catalogues can take as long as loading them, so the search stops at the first that fits.
  const source = (await context.parts('catalogues'))
    .toReversed()
    .find((candidate) => candidate.list(context).some(({ id }) => id === catalogueId));
  return (
    source?.load(context, catalogueId) ??
    emptyCatalogue(catalogueId, `${catalogueId} (no longer in the library)`)
  );
}
