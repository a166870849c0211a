// Making a set-up, and the changes that can be made to one.
import { TooLarge } from '../count/tracker.ts';
import type { GameCard } from '../game.ts';
import { shortfall } from '../rule.ts';
import type { Dealer } from './dealer.ts';
import { faultsOf } from './faults.ts';
import { dealRoot, decide, keepRoots, nextShuffledIn } from './roots.ts';
import { findSetup, pilesOf, type Search } from './search.ts';
import { keptSelections, type SelectionChoices } from './selection-choices.ts';
import { type SetupRule, setupRulesOf } from './setup-rules.ts';
import { cardsInUse, cardsOf, type Extra, findStep, MAIN_PILE, type Setup, stepsOf } from './setup.ts';

type Wish = Omit<Search, 'rules' | 'isLenient'>;

/** A whole set-up, or null if there is none. */
export function dealWhole(dealer: Dealer, selections: SelectionChoices): Setup | null {
  return attempt(newDeal(dealer, selections), allRules(dealer), false);
}

/** A whole set-up while there is one, and else one with something missing. Null if the user's rules allow neither. */
export function dealSetup(dealer: Dealer, selections: SelectionChoices): Setup | null {
  const wish = newDeal(dealer, selections);
  const rules = allRules(dealer);
  const chosen = rules.filter(({ requirement }) => !requirement.isCondition);
  return attempt(wish, rules, false) ?? attempt(wish, rules, true) ?? attempt(wish, chosen, true);
}

/**
 * Builds the picks and marks again from the main cards outwards, keeping each old one that is still called for.
 * So a chain goes when the card at its start goes. The piles up to `last` keep their cards, but for `spurned`.
 */
export function settle(dealer: Dealer, old: Setup, last?: string, spurned?: Extra): Setup {
  const { game } = dealer;
  const piles = pilesOf(dealer);
  const fixed = last === undefined ? [] : piles.slice(0, piles.indexOf(last) + 1);
  const same = (): GameCard[][] => [cardsOf(game, old.cards)];
  const wish: Wish = {
    dealer,
    earlier: old.extras.filter((extra) => extra !== spurned),
    fixed,
    spurned,
    selections: fixed.includes(MAIN_PILE) ? same : keptSelections(dealer, old),
    accompany: (setup) => keepRoots(dealer, old, setup),
  };
  const rules = allRules(dealer);
  const inUse = cardsInUse(game, old);
  const held = rules.filter(({ demand }) => shortfall(demand, inUse) === 0);
  return (
    attempt(wish, rules, false, old) ??
    attempt(wish, rules, true, old) ??
    attempt(wish, held, true, old) ??
    attempt({ ...wish, selections: same }, [], true, old) ??
    old
  );
}

/** After the mode of one step has changed. */
export function redeal(dealer: Dealer, setup: Setup, stepId: string): Setup {
  const step = findStep(dealer.game, stepId);
  return settle(dealer, step ? dealRoot(dealer, setup, step) : setup, MAIN_PILE);
}

/** Picks who begins, and deals for the dealer's number of players if that is another. */
export function reseat(dealer: Dealer, setup: Setup): Setup {
  const seated = dealer.players === setup.players ? setup : settle(dealer, setup);
  return { ...seated, first: 1 + dealer.random.below(dealer.players) };
}

/** The new card also takes over the chances that the old one decided. */
export function swapCard(dealer: Dealer, setup: Setup, oldId: string, card: GameCard): Setup {
  const cards = setup.cards.map((id) => (id === oldId ? card.id : id));
  const chances = stepsOf(dealer.game, 'chance').filter(({ id }) => setup.tested[id] === oldId);
  return settle(
    dealer,
    chances.reduce((next, step) => decide(next, step, card), { ...setup, cards }),
    MAIN_PILE,
  );
}

/** Null if nothing else fits in its place. */
export function swapExtra(dealer: Dealer, setup: Setup, extra: Extra): Setup | null {
  const step = findStep(dealer.game, extra.step);
  if (!step || step.kind === 'chance') return null;
  if (step.kind === 'shuffle') {
    const card = nextShuffledIn(dealer, setup, step, extra);
    const extras = setup.extras.map((other) => (other === extra && card ? { ...extra, id: card.id } : other));
    return card ? settle(dealer, { ...setup, extras }, MAIN_PILE) : null;
  }
  const swapped = settle(dealer, setup, step.kind === 'pick' ? step.id : MAIN_PILE, extra);
  const pileOf = ({ extras }: Setup): Extra[] => extras.filter((other) => other.step === step.id);
  if (pileOf(swapped).length < pileOf(setup).length || isWorse(dealer, swapped, setup)) return null;

  // The newcomer is last in its pile, and takes the place of the one that left: that may be a player's seat.
  const pile = pileOf(swapped);
  pile.splice(pileOf(setup).indexOf(extra), 0, ...pile.splice(-1));
  return {
    ...swapped,
    extras: swapped.extras.map((other) => (other.step === step.id ? (pile.shift() ?? other) : other)),
  };
}

/** Whether a change has left more undone. */
export function isWorse({ game }: Dealer, changed: Setup, before: Setup): boolean {
  return faultsOf(game, changed).length > faultsOf(game, before).length;
}

function newDeal(dealer: Dealer, selections: SelectionChoices): Wish {
  const accompany = (setup: Setup): Setup =>
    dealer.game.playbook.steps.reduce((next, step) => dealRoot(dealer, next, step), {
      ...setup,
      first: 1 + dealer.random.below(dealer.players),
    });
  return { dealer, selections, accompany, earlier: [], fixed: [] };
}

function allRules({ game, request }: Dealer): SetupRule[] {
  return setupRulesOf(game, request.setupRequirements);
}

function attempt(wish: Wish, rules: SetupRule[], isLenient: boolean, old?: Setup): Setup | null {
  const { request, players } = wish.dealer;
  const bare = {
    expansions: [...request.expansions],
    tested: {},
    first: 1,
    ...old,
    cards: [],
    extras: [],
    players,
  };
  try {
    return findSetup({ ...wish, rules, isLenient }, bare);
  } catch (failure) {
    if (failure instanceof TooLarge) return null;
    throw failure;
  }
}
