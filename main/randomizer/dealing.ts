// What the user can do to the table.
import { freshSeed, seededRandom } from '#shared/core/random.ts';
import { available, fitting } from '#shared/randomizer/draw.ts';
import { findCard, type Game } from '#shared/randomizer/game.ts';
import { type Options, requestOf } from '#shared/randomizer/options.ts';
import { faultIn, parseRule } from '#shared/randomizer/rule.ts';
import { dealSetup, redeal, reseat, swapCard, swapExtra } from '#shared/randomizer/setup/deal.ts';
import { type Dealer, shuffled } from '#shared/randomizer/setup/dealer.ts';
import { cardsOf } from '#shared/randomizer/setup/setup.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { planDraw, playedCards, requestFor } from './plan.ts';
import { requireSetup, type Table } from './table.ts';

function dealerFor(context: Context, game: Game, table: Table, request = requestFor(game, table)): Dealer {
  const { modes, players } = table.options;
  const stale = new Set(playedCards(context, game, table.options).flat());
  return { game, request, modes, players, stale, random: seededRandom(freshSeed()) };
}

export function drawAll(context: Context, table: Table, game: Game): Partial<Table> {
  const request = requestOf(game, table.options);
  const dealer = dealerFor(context, game, table, request);
  const plan = planDraw(game, request, playedCards(context, game, table.options), dealer.random);
  if ('obstacle' in plan) return refuse(plan.code, plan.obstacle);
  const cards = plan.selections.draw(dealer.random) ?? [];
  return { setup: dealSetup({ ...dealer, request: plan.request }, cards), entryId: null };
}

/** Each card with which every rule holds has the same chance; those in use as extras or played lately come last. */
export function replaceCard(context: Context, table: Table, game: Game, cardId: string): Partial<Table> {
  const setup = requireSetup(table);
  if (!setup.cards.includes(cardId)) return {};
  const request = requestFor(game, table);
  const dealer = dealerFor(context, game, table, request);
  const staying = cardsOf(game, setup.cards).filter(({ id }) => id !== cardId);
  const isExtra = (id: string): number => Number(setup.extras.some((extra) => extra.id === id));

  const others = available(game.cards, request).filter(({ id }) => !setup.cards.includes(id));
  const [card] = shuffled(dealer, fitting(request, staying, others)).sort(
    (a, b) => isExtra(a.id) - isExtra(b.id),
  );
  if (!card) {
    const title = findCard(game, cardId)?.title ?? cardId;
    const cause =
      others.length > 0
        ? 'keeps every rule. Draw again, or loosen a rule'
        : 'is left. Tick another expansion';
    return refuse('no-replacement', `No card to take the place of ${title} ${cause}.`);
  }
  return { setup: swapCard(dealer, setup, cardId, card), options: unlocking(table.options, cardId) };
}

export function replaceExtra(
  context: Context,
  table: Table,
  game: Game,
  step: string,
  id: string,
): Partial<Table> {
  const old = requireSetup(table);
  const extra = old.extras.find((other) => other.step === step && other.id === id);
  if (!extra) return {};
  const options = unlocking(table.options, id);
  const setup = swapExtra(dealerFor(context, game, { ...table, options }), old, extra);
  return setup
    ? { setup, options }
    : refuse('no-replacement', 'Nothing else in these expansions fits in its place.');
}

export function pickFirst(context: Context, table: Table, game: Game): Partial<Table> {
  return { setup: reseat(dealerFor(context, game, table), requireSetup(table)) };
}

/** Players and modes apply to the set-up at once. All else waits for the next draw. */
export function changeOptions(
  context: Context,
  old: Table,
  game: Game,
  changes: Partial<Options>,
): Partial<Table> {
  for (const text of [...(changes.rules ?? []), ...(changes.presets ?? []).flatMap(({ rules }) => rules)]) {
    const fault = faultIn(text, parseRule);
    if (fault) refuse('bad-rule', `The rule ${fault}`);
  }
  const options = { ...old.options, ...changes };
  const { min, max } = game.playbook.players;
  if (options.players < min || options.players > max) {
    refuse('bad-players', `${game.title} is for ${min} to ${max} players.`);
  }

  let { setup } = old;
  if (!setup || (!changes.modes && !changes.players)) return { options };
  const dealer = dealerFor(context, game, { ...old, options });
  for (const { id } of game.playbook.steps) {
    if (options.modes[id] !== old.options.modes[id]) setup = redeal(dealer, setup, id);
  }
  return { options, setup: options.players === setup.players ? setup : reseat(dealer, setup) };
}

function unlocking(options: Options, cardId: string): Options {
  return { ...options, locked: options.locked.filter((id) => id !== cardId) };
}
