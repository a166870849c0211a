import { matcher } from '#shared/core/fold.ts';
import { gamesRoutes } from '#shared/library/game-routes.ts';
import type { Finder } from '../core/feature.ts';
import { listGameNames } from '../library/games/store.ts';

export const finder: Finder = ({ store }, query) => {
  const matches = matcher(query);
  return listGameNames(store)
    .filter(({ title }) => matches(title))
    .map(({ id, title }) => ({
      title,
      detail: '',
      label: 'Game',
      tool: 'games',
      action: { route: gamesRoutes.game(id), ownWindow: false },
    }));
};
