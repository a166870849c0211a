import type { GameOutline, TableView } from '#shared/calls/randomizer.ts';
import { compareText } from '#shared/core/words.ts';
import type { GamePack, GameCard } from '#shared/randomizer/game.ts';
import { requestOf } from '#shared/randomizer/options.ts';
import { isAdjustable, usualSize } from '#shared/randomizer/playbook.ts';
import { breachesOf } from '#shared/randomizer/setup/faults.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import type { Context } from '../core/context.ts';
import { findPlay } from '../library/plays/store.ts';
import { gameTitles, loadGame } from './games.ts';
import { findEntry } from './history-store.ts';
import { outlookOf } from './plan.ts';
import { lastUsedGameId, rowOfGame } from './store.ts';
import { tableOf } from './table.ts';

export function viewOf(context: Context, gameId: string | undefined): TableView | null {
  const game = loadGame(context, gameId ?? '') ?? loadGame(context, lastUsedGameId(context.store) ?? '');
  if (!game) return null;
  const table = tableOf(context, game);
  const play = findPlay(context.store, findEntry(context.store, table.entryId)?.playId ?? '');
  return {
    games: gameTitles(context).sort((a, b) => compareText(a.title, b.title)),
    game: outlineOf(game),
    options: table.options,
    outlook: outlookOf(context, game, table),
    setup: table.setup && showSetup(game, table.setup, table.options.owned),
    breaches: table.setup ? breachesOf(game, table.setup, requestOf(game, table.options)) : [],
    usualSize: usualSize(game, table.options.players),
    isPlayed: play !== undefined,
    play: play ? { id: play.id, outcome: play.outcome } : null,
    pictureFolder: rowOfGame(context.store, game.id)?.pictureFolder ?? null,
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
  return {
    id,
    title,
    selectionSize,
    locale,
    locales,
    expansions,
    ...playbook,
    steps,
    conditions: [],
    changes: [],
  };
}

export function unspoiledCards(context: Context, game: GamePack): GameCard[] {
  const { owned } = tableOf(context, game).options;
  const open = new Set(
    game.expansions.filter(({ id, spoiler }) => !spoiler || owned.includes(id)).map(({ id }) => id),
  );
  return [...game.cards, ...game.extras].filter(({ expansions }) => expansions.some((id) => open.has(id)));
}
