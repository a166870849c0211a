import type { Offer } from '#shared/calls/offers.ts';
import type { Offers } from '../core/feature.ts';
import { notInBin } from '../library/bin.ts';
import { itemsOfGame } from '../library/games/items.ts';

const MOST_MATCHES = 3;

interface OpenMatch {
  id: number;
  packageId: string;
  title: string;
  turn: number;
  playedAt: number;
}

/** Plain SQL, because the first screen asks for these. */
export const offers: Offers = ({ store }, { gameId, playId }) => {
  if (playId !== undefined) return [];
  const packageIds = gameId === null ? null : itemsOfGame(store, gameId, 'packages');
  const matches = store.all<OpenMatch>(
    `SELECT m.id, package_id AS packageId, editions ->> '$[#-1].title' AS title, m.turn, played_at AS playedAt
     FROM matches m JOIN package_copies c ON c.id = copy_id JOIN match_positions p ON p.match_id = m.id AND p.turn = m.turn
     WHERE ${notInBin('matches', 'm.id')} AND position ->> 'goals' IS NULL
       AND (:ids IS NULL OR package_id IN (SELECT value FROM json_each(:ids)))
     ORDER BY played_at DESC LIMIT ${MOST_MATCHES}`,
    { ids: packageIds && JSON.stringify(packageIds) },
  );
  const to = (...path: string[]): Pick<Offer, 'tool' | 'action'> => ({
    tool: 'play',
    action: { route: { tool: 'play', path }, ownWindow: false },
  });
  return [
    ...matches.map(({ id, title, turn, playedAt }): Offer => {
      return {
        purpose: 'continue',
        title,
        detail: `Match, turn ${turn + 1}`,
        usedAt: playedAt,
        ...to('matches', String(id)),
      };
    }),
    ...(packageIds ?? []).map((id): Offer => {
      return {
        purpose: 'play',
        title: 'Play it here',
        detail: 'Against the computer, or each other',
        ...to('games', id),
      };
    }),
  ];
};
