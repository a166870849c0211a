import type { Offer } from '#shared/calls/offers.ts';
import { counted } from '#shared/core/words.ts';
import { historyRoutes } from '#shared/library/routes.ts';
import type { Offers } from '../core/feature.ts';
import { totalsOfGame } from '../library/plays/record.ts';

export const offers: Offers = ({ store }, { gameId, playId }) => {
  if (gameId === null || playId !== undefined) return [];
  const log: Offer = {
    purpose: 'log',
    title: 'Log a play',
    detail: 'Who played, and how it went',
    tool: 'history',
    action: { route: historyRoutes.log(gameId), ownWindow: false },
  };
  const { plays, wins, losses } = totalsOfGame(store, gameId);
  if (plays === 0) return [log];
  return [
    log,
    {
      purpose: 'history',
      title: 'History and records',
      detail: counted(plays, 'play') + (wins + losses > 0 ? `, ${wins} won and ${losses} lost` : ''),
      tool: 'history',
      action: { route: historyRoutes.statisticsOfGame(gameId), ownWindow: false },
    },
  ];
};
