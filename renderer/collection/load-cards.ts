// A collection's catalogue, in the two forms that a window needs.
import type { CatalogueInfo } from '#shared/calls/collection.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { catalogueOfGame, prepareMoreCatalogue } from '#shared/cards/catalogue.ts';
import { plainGame } from '#shared/cards/plain-game.ts';
import { type CardLookup, lookupFor } from '#shared/collection/card-lookup.ts';
import { toOwnCatalogue } from '#shared/collection/card-words.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { kept } from '#shared/core/kept.ts';
import { loadCardGame } from '../cards/games.ts';
import { call } from '../core/bridge.ts';

export interface GameCards {
  /** For searching and showing cards. */
  game: CardGame;
  /** For telling which card someone means. */
  lookup: CardLookup;
}

const loadedGames = new WeakMap<CardGame, Promise<GameCards>>();

export async function loadCards(
  collectionId: string,
  { id, title, source }: CatalogueInfo,
): Promise<GameCards> {
  if (source === 'card-game') {
    const game = await loadCardGame(id);
    return kept(loadedGames, game, () => indexGame(game));
  }
  if (source === 'other') return asGame(await call('collection:catalogue', { collectionId }), []);
  const cards = await call('collection:own-cards', { catalogueId: id });
  return asGame(
    toOwnCatalogue(id, title, cards),
    cards.map(({ rarity }) => rarity),
  );
}

/** It takes several passes over all the cards, so the window gets a turn between the steps. */
async function indexGame(game: CardGame): Promise<GameCards> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  await pause();
  game.rowOf('');
  do await pause();
  while (prepareMoreCatalogue(game));
  const lookup = lookupFor(catalogueOfGame(game));
  await pause();
  lookup.card('');
  await pause();
  return { game, lookup };
}

function asGame(catalogue: Catalogue, rarities: readonly string[]): GameCards {
  const cards = catalogue.cards.map(({ id, name, sets, number, code, detail }, index) => ({
    id,
    name,
    set: sets[0] ?? '',
    number,
    fields: { Type: detail, Rarity: rarities[index] ?? '', Code: code },
  }));
  return { game: plainGame(catalogue, cards), lookup: lookupFor(catalogue) };
}
