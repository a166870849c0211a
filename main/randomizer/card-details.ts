import type { CardDetails } from '#shared/calls/randomizer.ts';
import { findCard } from '#shared/randomizer/game.ts';
import { PACK_KIND } from '#shared/randomizer/kinds.ts';
import type { Context } from '../core/context.ts';
import { gameOfItem } from '../library/games/items.ts';
import { playsWhere } from '../library/plays/store.ts';
import { translationsOf } from './card-names.ts';
import { requireGame } from './table.ts';

const HAS_CARD = `game_id = ? AND is_counted AND setup IS NOT NULL AND ? IN
  (SELECT value FROM json_each(setup, '$.cards') UNION ALL SELECT value FROM json_each(setup, '$.extras'))`;

/** Null if the game has no such card. */
export function cardDetails(context: Context, gameId: string, cardId: string): CardDetails | null {
  const { store } = context;
  const game = requireGame(context, gameId);
  const card = findCard(game, cardId);
  if (!card) return null;
  const plays = playsWhere(store, HAS_CARD, gameOfItem(store, PACK_KIND, gameId) ?? '', cardId);
  const named = plays.flatMap(({ outcome, seats }) =>
    seats.some(({ isWinner }) => isWinner) && outcome !== 'won'
      ? seats.filter(({ playerId }) => playerId !== null)
      : [],
  );
  return {
    card,
    needs: game.playbook.steps
      .filter(({ when }) => card.needs.some((need) => when === `needs=${need}`))
      .map(({ title }) => title),
    names: translationsOf(store, game)
      .slice(1)
      .map(({ game: other }) => ({
        locale: other.locale,
        title: findCard(other, cardId)?.title ?? card.title,
      })),
    plays: plays.length,
    lastPlayed:
      plays
        .map(({ date }) => date)
        .sort()
        .at(-1) ?? null,
    won: plays.filter(({ outcome }) => outcome === 'won').length,
    lost: plays.filter(({ outcome }) => outcome === 'lost').length,
    players: [...Map.groupBy(named, ({ playerId }) => playerId).values()]
      .map((seats) => ({
        name: seats[0]?.name ?? '',
        plays: seats.length,
        wins: seats.filter(({ isWinner }) => isWinner).length,
      }))
      .sort((a, b) => b.wins - a.wins),
  };
}
