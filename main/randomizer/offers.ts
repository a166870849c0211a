import type { Offer } from '#shared/calls/offers.ts';
import type { Destination } from '#shared/calls/routes.ts';
import { counted } from '#shared/core/words.ts';
import { PACK_KIND } from '#shared/randomizer/kinds.ts';
import type { Options } from '#shared/randomizer/options.ts';
import type { Context } from '../core/context.ts';
import type { Offers } from '../core/feature.ts';
import { itemsOfGame } from '../library/games/items.ts';
import { gameTitles, loadGame } from './games.ts';
import { entryOfPlay } from './history-store.ts';
import { getTable, rowOfGame } from './store.ts';

const MOST_IN_PROGRESS = 2;

const tableOfGame = (gameId: string): Destination => ({
  route: { tool: 'randomizer', path: [gameId] },
  ownWindow: false,
});

export const offers: Offers = (context, { gameId, playId }) => {
  const { store } = context;
  if (gameId === null) return inProgress(context);
  if (playId === undefined)
    return itemsOfGame(store, gameId, PACK_KIND).flatMap((id) => offersOfPack(context, id));
  const entry = entryOfPlay(store, playId);
  if (!entry || !rowOfGame(store, entry.gameId)) return [];
  const action = { call: 'randomizer:reopen', input: { gameId: entry.gameId, entryId: entry.id } };
  return [
    { purpose: 'set-up', title: 'Open the set-up', detail: 'To play it again', tool: 'randomizer', action },
  ];
};

/** The set-ups that lie on a table and have not been played. */
function inProgress(context: Context): Offer[] {
  const rows = context.store.all<{ id: string; usedAt: number }>(
    `SELECT t.game_id AS id, drawn_at AS usedAt FROM game_tables t JOIN game_history h ON h.id = t.content ->> 'entryId'
     WHERE play_id IS NULL ORDER BY drawn_at DESC`,
  );
  const titles = rows.length > 0 ? gameTitles(context) : [];
  return rows
    .flatMap(({ id, usedAt }): Offer | [] => {
      const title = titles.find((game) => game.id === id)?.title;
      return title
        ? {
            purpose: 'continue',
            title,
            detail: 'Set-up on the table',
            tool: 'randomizer',
            usedAt,
            action: tableOfGame(id),
          }
        : [];
    })
    .slice(0, MOST_IN_PROGRESS);
}

function offersOfPack(context: Context, gameId: string): Offer[] {
  const game = loadGame(context, gameId);
  if (!game) return [];
  const { owned = [] } =
    (getTable(context.store, gameId) as { options: Partial<Options> } | undefined)?.options ?? {};
  const boxes = game.expansions.map(({ id, title, cardCount }): Offer => {
    const isOwned = owned.includes(id);
    const action = { call: 'randomizer:own-box', input: { gameId, expansionId: id, isOwned: !isOwned } };
    return { purpose: 'box', title, detail: counted(cardCount, 'card'), tool: 'randomizer', isOwned, action };
  });
  const count = boxes.filter(({ isOwned }) => isOwned).length;
  const detail =
    count > 0 ? `From your ${counted(count, 'box', 'boxes')}` : 'From every box, until you tick yours';
  return [
    { purpose: 'set-up', title: 'Draw a set-up', detail, tool: 'randomizer', action: tableOfGame(gameId) },
    ...boxes,
  ];
}
