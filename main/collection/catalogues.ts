import type { CatalogueInfo, Collection } from '#shared/calls/collection.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { listCardGames } from '../cards/games.ts';
import type { Context } from '../core/context.ts';
import { digest } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import { emptyCatalogue, findOwnCatalogue, hasMoreOwnCards } from './own-catalogues.ts';

const MOST_IN_SMALL = 10_000;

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

export async function catalogueOf(context: Context, collection: Collection): Promise<Catalogue> {
  return (await catalogueLoader(context))(collection);
}

/** If a collection's game has been removed from the library, its catalogue is empty, and the cards show as typed. */
export async function catalogueLoader(context: Context): Promise<(collection: Collection) => Catalogue> {
  const sources = await context.parts('catalogues');
  return ({ catalogueId }) =>
    // Listing a source's catalogues can take as long as loading them, so the search stops at the first that fits.
    sources
      .toReversed()
      .find((source) => source.list(context).some(({ id }) => id === catalogueId))
      ?.load(context, catalogueId) ??
    emptyCatalogue(catalogueId, `${catalogueId} (no longer in the library)`);
}

/** It loads no card game and none of the user's own catalogues, since those may be large. */
export async function catalogueInfo(context: Context, collection: Collection): Promise<CatalogueInfo> {
  const { store } = context;
  const id = collection.catalogueId;
  const own = findOwnCatalogue(store, id);
  if (own)
    return {
      id,
      title: own.title,
      source: 'own',
      showsCompletion: own.isChecklist === 1,
      hasBoxes: false,
      isLarge: hasMoreOwnCards(store, id, MOST_IN_SMALL),
      edition: String(own.stamp),
    };
  const game = listCardGames(store).find((candidate) => candidate.id === id);
  if (game)
    return {
      id,
      title: game.title,
      source: 'card-game',
      showsCompletion: true,
      hasBoxes: game.family === 'lotr',
      isLarge: game.printings > MOST_IN_SMALL,
      edition: '',
    };
  const catalogue = await catalogueOf(context, collection);
  const edition = digest(JSON.stringify(catalogue));
  return {
    id,
    title: catalogue.title,
    source: 'other',
    showsCompletion: true,
    hasBoxes: catalogue.boxes.length > 0,
    isLarge: catalogue.cards.length > MOST_IN_SMALL,
    edition,
  };
}
