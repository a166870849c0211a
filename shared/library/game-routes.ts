import type { Route } from '../calls/routes.ts';

const inGames = (...path: string[]): Route => ({ tool: 'games', path });

export const gamesRoutes = {
  shelf: inGames(),
  tonight: inGames('tonight'),
  game: (id: string): Route => inGames('game', id),
  preview: (paths: readonly string[]): Route => inGames('import', ...paths),
};

/** The Undo scope of adding and importing games. */
export const SHELF_SCOPE = 'shelf/games';
