import type { Offer } from '#shared/calls/offers.ts';
import { counted } from '#shared/core/words.ts';
import { decksOfGame, deckWindow } from '#shared/decks/routes.ts';
import type { Offers } from '../core/feature.ts';
import { notInBin } from '../library/bin.ts';
import { itemsOfGame } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';

const MOST_RECENT = 3;

export const offers: Offers = ({ store }, { gameId, playId }) => {
  if (playId !== undefined) return [];
  if (gameId === null) return recentDecks(store, null);
  return itemsOfGame(store, gameId, 'card-games').flatMap((cardGameId): Offer[] => {
    const sql = `SELECT count(*) AS count FROM decks WHERE card_game_id = ? AND ${notInBin('decks', 'id')}`;
    const count = store.get<{ count: number }>(sql, cardGameId)?.count ?? 0;
    const offer = { purpose: 'deck', tool: 'decks' } as const;
    return [
      ...recentDecks(store, cardGameId),
      {
        ...offer,
        title: 'New deck',
        detail: 'Search the cards and build',
        action: { call: 'decks:create', input: { cardGameId } },
      },
      {
        ...offer,
        title: count > 0 ? counted(count, 'deck') : 'Decks',
        detail: 'Your decks, and the starters',
        action: { route: decksOfGame(cardGameId), ownWindow: false },
      },
    ];
  });
};

function recentDecks(store: Store, cardGameId: string | null): Offer[] {
  return store
    .all<{ id: string; name: string; usedAt: number }>(
      `SELECT id, name, updated_at AS usedAt FROM decks
       WHERE (:cardGameId IS NULL OR card_game_id = :cardGameId) AND ${notInBin('decks', 'id')}
       ORDER BY updated_at DESC LIMIT ${MOST_RECENT}`,
      { cardGameId },
    )
    .map(({ id, name, usedAt }) => ({
      purpose: 'continue',
      title: name,
      detail: 'Deck',
      tool: 'decks',
      usedAt,
      action: deckWindow(id),
    }));
}
