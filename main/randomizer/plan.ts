// From the options to the selections that they allow.
import type { Outlook } from '#shared/calls/randomizer.ts';
import { type Random, seededRandom } from '#shared/core/random.ts';
import { explainConflict, TOO_LARGE } from '#shared/randomizer/conflict.ts';
import type { Selections } from '#shared/randomizer/count/selections.ts';
import { TooLarge } from '#shared/randomizer/count/tracker.ts';
import { type DrawRequest, familiesOf, selectionsOf, settleExpansions } from '#shared/randomizer/draw.ts';
import { avoiding } from '#shared/randomizer/fresh.ts';
import type { Game, GameCard } from '#shared/randomizer/game.ts';
import { type Options, requestOf } from '#shared/randomizer/options.ts';
import { extrasInPlay } from '#shared/randomizer/setup/setup.ts';
import type { Context } from '../core/context.ts';
import { playedSetups } from './history-store.ts';
import type { Table } from './table.ts';

/** `request` has its expansions settled. */
export interface Plan {
  request: DrawRequest;
  selections: Selections<GameCard>;
  repeats: number;
}

export interface Obstacle {
  code: 'impossible-draw' | 'too-many-rules';
  obstacle: string;
}

/** The screen shows the count and Draw then uses it, so the last one is kept. */
let last: { game: Game; key: string; outcome: Plan | Obstacle } | undefined;

/** `played` has the cards of the games to avoid, newest first. */
export function planDraw(
  game: Game,
  request: DrawRequest,
  played: string[][],
  random: Random,
): Plan | Obstacle {
  const key = JSON.stringify([request, played]);
  if (last?.game === game && last.key === key && (request.from === null || 'obstacle' in last.outcome)) {
    return last.outcome;
  }
  last = { game, key, outcome: makePlan(game, request, played, random) };
  return last.outcome;
}

function makePlan(game: Game, wanted: DrawRequest, played: string[][], random: Random): Plan | Obstacle {
  try {
    const request = settleExpansions(game, wanted, random);
    const all = request && selectionsOf(game, request);
    if (!request || !all?.possible)
      return { code: 'impossible-draw', obstacle: explainConflict(game, wanted) };
    if (played.length === 0) return { request, selections: all, repeats: 0 };
    const fresh = avoiding(game, request, played);
    return { request, selections: selectionsOf(game, fresh.request), repeats: fresh.repeats };
  } catch (failure) {
    if (failure instanceof TooLarge) return { code: 'too-many-rules', obstacle: TOO_LARGE };
    throw failure;
  }
}

export function playedCards({ store }: Context, game: Game, { avoid, unplayed }: Options): string[][] {
  if (avoid === 0 && !unplayed) return [];
  return playedSetups(store, game.id, unplayed ? -1 : avoid).map((setup) => [
    ...setup.cards,
    ...extrasInPlay(game, setup),
  ]);
}

/** The request, within the expansions that "from N" picked for the set-up, if they are still a choice that it has. */
export function requestFor(game: Game, { options, setup }: Table): DrawRequest {
  const request = requestOf(game, options);
  const expansions = setup?.expansions.filter((id) => request.expansions.includes(id)) ?? [];
  return familiesOf(game, expansions).length === request.from
    ? { ...request, expansions, from: null }
    : request;
}

export function outlookOf(context: Context, game: Game, table: Table): Outlook {
  const played = playedCards(context, game, table.options);
  const [narrow, whole] = [requestFor(game, table), requestOf(game, table.options)];
  let plan = planDraw(game, narrow, played, seededRandom(0));
  if ('obstacle' in plan && narrow.from !== whole.from) plan = planDraw(game, whole, played, seededRandom(0));
  if ('obstacle' in plan) return { obstacle: plan.obstacle };

  const { expansions } = plan.request;
  const titles = game.expansions.filter(({ id }) => expansions.includes(id)).map(({ title }) => title);
  return {
    possible: plan.selections.possible.toString(),
    within: expansions.length < whole.expansions.length ? titles : null,
    repeats: plan.repeats,
  };
}
