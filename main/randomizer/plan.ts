// From the saved options to what the next draw would choose from.
import type { Outlook } from '#shared/calls/randomizer.ts';
import { freshSeed, seededRandom } from '#shared/core/random.ts';
import { type DrawRequest, familiesOf } from '#shared/randomizer/draw.ts';
import type { GamePack } from '#shared/randomizer/game.ts';
import { type Options, requestOf } from '#shared/randomizer/options.ts';
import { type DrawPlan, type Obstacle, planDraw } from '#shared/randomizer/plan.ts';
import type { Dealer } from '#shared/randomizer/setup/dealer.ts';
import { extrasInPlay } from '#shared/randomizer/setup/setup.ts';
import type { Context } from '../core/context.ts';
import { playedEntries } from './history-store.ts';
import type { TableState } from './table.ts';

/** The screen shows the count and Draw then uses it, so the last one is kept. */
let last: { game: GamePack; key: string; outcome: DrawPlan | Obstacle } | undefined;

export function dealerFor(
  context: Context,
  game: GamePack,
  table: TableState,
  request = requestFor(game, table),
): Dealer {
  const { modes, players } = table.options;
  const stale = new Set(playedCards(context, game, table.options).flat());
  return { game, request, modes, players, stale, random: seededRandom(freshSeed()) };
}

export function planFor(context: Context, dealer: Dealer, options: Options): DrawPlan | Obstacle {
  const { game, request, players, modes } = dealer;
  const played = playedCards(context, game, options);
  const key = JSON.stringify([request, played, players, modes]);
  const isKept =
    last?.game === game && last.key === key && (request.from === null || 'obstacle' in last.outcome);
  if (!last || !isKept) last = { game, key, outcome: planDraw(dealer, played) };
  return last.outcome;
}

function playedCards({ store }: Context, game: GamePack, { avoid, unplayed }: Options): string[][] {
  if (avoid === 0 && !unplayed) return [];
  return playedEntries(store, game.id, unplayed ? -1 : avoid).map(({ setup }) => [
    ...setup.cards,
    ...extrasInPlay(game, setup),
  ]);
}

/** The request, within the expansions that "from N" picked for the set-up, if they are still a choice that it has. */
function requestFor(game: GamePack, { options, setup }: TableState): DrawRequest {
  const request = requestOf(game, options);
  const expansions = setup?.expansions.filter((id) => request.expansions.includes(id)) ?? [];
  return familiesOf(game, expansions).length === request.from
    ? { ...request, expansions, from: null }
    : request;
}

export function outlookOf(context: Context, game: GamePack, table: TableState): Outlook {
  const [narrow, whole] = [requestFor(game, table), requestOf(game, table.options)];
  const planOf = (request: DrawRequest): DrawPlan | Obstacle =>
    planFor(context, { ...dealerFor(context, game, table, request), random: seededRandom(0) }, table.options);
  let plan = planOf(narrow);
  if ('obstacle' in plan && narrow.from !== whole.from) plan = planOf(whole);
  if ('obstacle' in plan) return { obstacle: plan.obstacle };

  const { expansions } = plan.request;
  const titles = game.expansions.filter(({ id }) => expansions.includes(id)).map(({ title }) => title);
  return {
    possible: plan.preferred.selections.possible.toString(),
    within: expansions.length < whole.expansions.length ? titles : null,
    repeats: plan.repeats,
  };
}
