import type { Finding } from '#shared/calls/library.ts';
import type { Finder } from '../core/feature.ts';
import { loadGames } from './games.ts';
import { unspoiledCards } from './view.ts';

export const finder: Finder = (context) =>
  loadGames(context).flatMap((game) =>
    unspoiledCards(context, game).map(({ id, title, types }): Finding => ({
      title,
      detail: [game.title, types.join(', ')].filter(Boolean).join(' · '),
      label: 'Card',
      tool: 'randomizer',
      action: { route: { tool: 'randomizer', path: [game.id, 'card', id] }, ownWindow: false },
    })),
  );
