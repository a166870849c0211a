// Shuffled-in cards and chances. They hang on no other extra, so they are dealt with the selection, and only once.
import { sample, seededRandom } from '../../core/random.ts';
import { available } from '../draw.ts';
import type { GameCard } from '../game.ts';
import { countFor, type SetupStep } from '../playbook.ts';
import { holds, parseRule } from '../rule.ts';
import { type Dealer, numberMode, shuffled, stockOf } from './dealer.ts';
import { findSetup } from './search.ts';
import { setupRulesOf } from './setup-rules.ts';
import { cardsOf, type Extra, findStep, passes, type Setup } from './setup.ts';

/** Deals one step again. Any step but a shuffle or a chance is left as it is. */
export function dealRoot(dealer: Dealer, old: Setup, step: SetupStep): Setup {
  if (step.kind !== 'shuffle' && step.kind !== 'chance') return old;
  const setup = {
    ...old,
    extras: old.extras.filter((extra) => extra.step !== step.id),
    tested: { ...old.tested, [step.id]: undefined },
  };
  if (step.kind === 'shuffle') return adding(setup, step, shuffleIn(dealer, setup, step));

  const mode = dealer.modes[step.id];
  if (mode === 'always' || mode === 'never') return adding(setup, step, mode === 'always' ? [step] : []);
  const untested = setup.cards.filter((id) => !Object.values(setup.tested).includes(id));
  const [card] = cardsOf(dealer.game, sample(dealer.random, untested, Math.min(1, untested.length)));
  return card ? decide(setup, step, card) : setup;
}

export function decide(setup: Setup, step: SetupStep, card: GameCard): Setup {
  const cameUp = passes(step.when)(card) ? [{ step: step.id, id: step.id, by: card.id }] : [];
  return { ...setup, tested: { ...setup.tested, [step.id]: card.id }, extras: [...setup.extras, ...cameUp] };
}

/** Puts the shuffled-in cards and the chances of an older set-up beside a selection. */
export function keepRoots({ game }: Dealer, old: Setup, setup: Setup): Setup {
  const isRoot = ({ step, by }: Extra): boolean => {
    const kind = findStep(game, step)?.kind;
    return kind === 'shuffle' || (kind === 'chance' && (by === undefined || setup.cards.includes(by)));
  };
  return { ...setup, extras: [...setup.extras, ...old.extras.filter(isRoot)] };
}

/** Another card for the place of a shuffled-in one, if any fits. */
export function nextShuffledIn(
  dealer: Dealer,
  setup: Setup,
  step: SetupStep,
  leaving: Extra,
): GameCard | undefined {
  const others = setup.extras.filter((extra) => extra.step === step.id && extra !== leaving);
  const staying = cardsOf(
    dealer.game,
    others.map(({ id }) => id),
  );
  const bare = { ...setup, extras: setup.extras.filter((extra) => extra.step !== step.id) };
  return deckOf(dealer, setup, step).find((card) => canJoin(dealer, bare, step, staying, card));
}

/** As if shuffled in with the main cards, keeping those that turn up before the last main card is drawn. */
function shuffleIn(dealer: Dealer, setup: Setup, step: SetupStep): GameCard[] {
  const { game, request, random } = dealer;
  const deck = deckOf(dealer, setup, step);
  const kept = deck.filter(({ id }) => request.locked.includes(id));
  const fixed = numberMode(dealer, step.id);
  const most = fixed ?? countFor(step.count, game.playbook, setup.players) ?? deck.length;

  let wanted = setup.cards.length;
  let mainLeft = Math.max(wanted, available(game.cards, request).length);
  for (let at = kept.length; at < deck.length && kept.length < most && wanted > 0;) {
    if (fixed === undefined && random.below(mainLeft + deck.length - at) < mainLeft) {
      mainLeft--;
      wanted--;
      continue;
    }
    const card = deck[at++];
    if (card && canJoin(dealer, setup, step, kept, card)) kept.push(card);
  }
  return kept;
}

function deckOf(dealer: Dealer, setup: Setup, step: SetupStep): GameCard[] {
  const used = new Set([...setup.cards, ...setup.extras.map(({ id }) => id)]);
  return shuffled(
    dealer,
    stockOf(dealer, setup, passes(step.from)).filter(({ id }) => !used.has(id)),
  );
}

/** A card that calls for something is passed over if that cannot be had. */
function canJoin(dealer: Dealer, setup: Setup, step: SetupStep, kept: GameCard[], card: GameCard): boolean {
  const { game, request } = dealer;
  if (step.limit !== undefined && !holds(parseRule(step.limit), [...kept, card])) return false;
  const rules = setupRulesOf(game, request.setupRequirements);
  const matters =
    game.playbook.steps.some(
      ({ kind, when }) => (kind === 'pick' || kind === 'mark') && when && passes(when)(card),
    ) || rules.some(({ demand }) => demand.some(({ test }) => test(card)));
  if (!matters) return true;

  const trial = adding(setup, step, [...kept, card]);
  const search = {
    // A trial must not use up the draw's random numbers.
    dealer: { ...dealer, random: seededRandom(0) },
    rules,
    isLenient: false,
    earlier: setup.extras,
    fixed: game.playbook.steps.filter(({ first }) => first).map(({ id }) => id),
    selections: () => [cardsOf(game, setup.cards)],
    accompany: (next: Setup) => keepRoots(dealer, trial, next),
  };
  return findSetup(search, { ...setup, cards: [], extras: [] }) !== null;
}

function adding(setup: Setup, step: SetupStep, things: readonly { id: string }[]): Setup {
  return { ...setup, extras: [...setup.extras, ...things.map(({ id }) => ({ step: step.id, id }))] };
}
