// What the user can do to the table.
import { available, replacements } from '#shared/randomizer/draw.ts';
import { findCard, type GamePack } from '#shared/randomizer/game.ts';
import { type Options, requestOf } from '#shared/randomizer/options.ts';
import { dealFrom } from '#shared/randomizer/plan.ts';
import { faultIn, parseRule } from '#shared/randomizer/rule.ts';
import { isWorse, redeal, reseat, swapCard, swapExtra } from '#shared/randomizer/setup/deal.ts';
import { shuffled } from '#shared/randomizer/setup/dealer.ts';
import { faultsOf } from '#shared/randomizer/setup/faults.ts';
import { cardsOf } from '#shared/randomizer/setup/setup.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { dealerFor, planFor } from './plan.ts';
import { requireSetup, type TableState } from './table.ts';

export function drawAll(context: Context, table: TableState, game: GamePack): Partial<TableState> {
  const dealer = dealerFor(context, game, table, requestOf(game, table.options));
  const plan = planFor(context, dealer, table.options);
  const setup = 'obstacle' in plan ? plan : dealFrom(plan, dealer);
  return 'obstacle' in setup ? refuse(setup.code, setup.obstacle) : { setup, entryId: null };
}

/**
 * The cards that come nearest to keeping every rule, and leave the set-up as whole as it is, have the same chance.
 * Those in use as extras or played lately come last.
 */
export function replaceCard(
  context: Context,
  table: TableState,
  game: GamePack,
  cardId: string,
): Partial<TableState> {
  const old = requireSetup(table);
  if (!old.cards.includes(cardId)) return {};
  const dealer = dealerFor(context, game, table);
  const isExtra = (id: string): number => Number(old.extras.some((extra) => extra.id === id));
  const others = available(game.cards, dealer.request).filter(({ id }) => !old.cards.includes(id));

  let cause =
    others.length > 0 ? 'keeps every rule. Draw again, or loosen a rule' : 'is left. Tick another box';
  for (const equals of replacements(dealer.request, cardsOf(game, old.cards), cardId, others)) {
    for (const card of shuffled(dealer, equals).sort((a, b) => isExtra(a.id) - isExtra(b.id))) {
      const setup = swapCard(dealer, old, cardId, card);
      if (!isWorse(dealer, setup, old)) return { setup, options: unlocking(table.options, cardId) };
      cause = `leaves the set-up whole. ${faultsOf(game, setup).join(' ').slice(0, -1)}`;
    }
  }
  return refuse(
    'no-replacement',
    `No card to take the place of ${findCard(game, cardId)?.title ?? cardId} ${cause}.`,
  );
}

export function replaceExtra(
  context: Context,
  table: TableState,
  game: GamePack,
  step: string,
  id: string,
): Partial<TableState> {
  const old = requireSetup(table);
  const extra = old.extras.find((other) => other.step === step && other.id === id);
  if (!extra) return {};
  const options = unlocking(table.options, id);
  const setup = swapExtra(dealerFor(context, game, { ...table, options }), old, extra);
  return setup
    ? { setup, options }
    : refuse(
        'no-replacement',
        'Nothing else in these boxes fits in its place, or another card on the table needs it.',
      );
}

export function pickFirst(context: Context, table: TableState, game: GamePack): Partial<TableState> {
  return { setup: reseat(dealerFor(context, game, table), requireSetup(table)) };
}

/** Players and modes apply to the set-up at once. All else waits for the next draw. */
export function changeOptions(
  context: Context,
  old: TableState,
  game: GamePack,
  changes: Partial<Options>,
): Partial<TableState> {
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
  if (options.players !== setup.players) setup = reseat(dealer, setup);
  for (const { id } of game.playbook.steps) {
    if (options.modes[id] !== old.options.modes[id]) setup = redeal(dealer, setup, id);
  }
  return { options, setup };
}

function unlocking(options: Options, cardId: string): Options {
  return { ...options, locked: options.locked.filter((id) => id !== cardId) };
}

export function ownBox({ options }: TableState, expansionId: string, isOwned: boolean): Partial<TableState> {
  const without = (ids: string[]): string[] => ids.filter((id) => id !== expansionId);
  const owned = [...without(options.owned), ...(isOwned ? [expansionId] : [])];
  return { options: { ...options, owned, resting: without(options.resting) } };
}
