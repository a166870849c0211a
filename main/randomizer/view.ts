import type { GameOutline, TableView } from '#shared/calls/randomizer.ts';
import { compareText } from '#shared/core/words.ts';
import type { GamePack, GameCard } from '#shared/randomizer/game.ts';
import { isAdjustable } from '#shared/randomizer/playbook.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import type { Context } from '../core/context.ts';
import { gameTitles, loadGame } from './games.ts';
import { entryState } from './history-store.ts';
import { outlookOf } from './plan.ts';
import { lastUsedGameId } from './store.ts';
import { tableOf } from './table.ts';

export function viewOf(context: Context, gameId: string | undefined): TableView | null {
  const game = loadGame(context, gameId ?? '') ?? loadGame(context, lastUsedGameId(context.store) ?? '');
  if (!game) return null;
  const table = tableOf(context, game);
  return {
    games: gameTitles(context).sort((a, b) => compareText(a.title, b.title)),
    game: outlineOf(game),
    options: table.options,
    outlook: outlookOf(context, game, table),
    setup: table.setup && showSetup(game, table.setup, table.options.owned),
    isPlayed: entryState(context.store, table.entryId) === 'played',
  };
}

function outlineOf({
  id,
  title,
  selectionSize,
  locale,
  locales,
  expansions,
  playbook,
}: GamePack): GameOutline {
  const steps = playbook.steps.filter(isAdjustable);
  return { id, title, selectionSize, locale, locales, expansions, ...playbook, steps };
}

export function unspoiledCards(context: Context, game: GamePack): GameCard[] {
  const { owned } = tableOf(context, game).options;
  const open = new Set(
    game.expansions.filter(({ id, spoiler }) => !spoiler || owned.includes(id)).map(({ id }) => id),
  );
  return [...game.cards, ...game.extras].filter(({ expansions }) => expansions.some((id) => open.has(id)));
}
