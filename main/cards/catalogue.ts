import type { CardGame } from '#shared/cards/card-game.ts';
import { catalogueOfGame } from '#shared/cards/catalogue.ts';
import { isLotr } from '#shared/cards/lotr/game.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { kept } from '#shared/core/kept.ts';
import type { CatalogueSource } from '../core/feature.ts';
import { gameOfItem } from '../library/games/items.ts';
import { listCardGames, loadCardGame } from './games.ts';
import { starterBoxes } from './lotr/boxes.ts';
import { CARD_GAMES } from './store.ts';

const made = new WeakMap<CardGame, Catalogue>();

/** Every card game can be collected. */
export const cardGameCatalogues: CatalogueSource = {
  list: ({ store }) => listCardGames(store).map(({ id, title }) => ({ id, title })),
  load: ({ store }, id) => {
    const game = loadCardGame(store, id);
    return kept(made, game, () => ({
      ...catalogueOfGame(game),
      gameId: gameOfItem(store, CARD_GAMES, id),
      boxes: isLotr(game) ? starterBoxes() : [],
    }));
  },
};
