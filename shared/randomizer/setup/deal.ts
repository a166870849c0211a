// Making a set-up, and the changes that can be made to one.
import { sample } from '../../core/random.ts';
import { available } from '../draw.ts';
import type { GameCard } from '../game.ts';
import { countFor, type Step } from '../playbook.ts';
import { holds, parseRule } from '../rule.ts';
import { type Dealer, numberMode, shuffled, stockOf } from './dealer.ts';
import { settle } from './settle.ts';
import { cardsOf, type Extra, findStep, passes, type Setup, stepsOf } from './setup.ts';

export function dealSetup(dealer: Dealer, cards: readonly GameCard[]): Setup {
  const { game, request, players, random } = dealer;
  const bare: Setup = {
    cards: cards.map(({ id }) => id),
    extras: [],
    expansions: [...request.expansions],
    tested: {},
    players,
    first: 1 + random.below(players),
  };
  return settle(
    dealer,
    game.playbook.steps.reduce((setup, step) => dealRoot(dealer, setup, step), bare),
  );
}

/** After the mode of one step has changed. */
export function redeal(dealer: Dealer, setup: Setup, stepId: string): Setup {
  const step = findStep(dealer.game, stepId);
  return settle(dealer, step ? dealRoot(dealer, setup, step) : setup);
}

export function reseat(dealer: Dealer, setup: Setup): Setup {
  return settle(dealer, {
    ...setup,
    players: dealer.players,
    first: 1 + dealer.random.below(dealer.players),
  });
}

/** The new card also takes over the chances that the old one decided. */
export function swapCard(dealer: Dealer, setup: Setup, oldId: string, card: GameCard): Setup {
  const cards = setup.cards.map((id) => (id === oldId ? card.id : id));
  const chances = stepsOf(dealer.game, 'chance').filter(({ id }) => setup.tested[id] === oldId);
  return settle(
    dealer,
    chances.reduce((next, step) => decide(next, step, card), { ...setup, cards }),
  );
}

/** Null if nothing else fits in its place. */
export function swapExtra(dealer: Dealer, setup: Setup, extra: Extra): Setup | null {
  const step = findStep(dealer.game, extra.step);
  const siblings = ({ extras }: Setup): Extra[] => extras.filter((other) => other.step === extra.step);
  if (step?.kind === 'shuffle') {
    const others = siblings(setup).filter((other) => other !== extra);
    const staying = cardsOf(
      dealer.game,
      others.map(({ id }) => id),
    );
    const card = deckOf(dealer, setup, step).find((next) => keepsLimit(step, [...staying, next]));
    if (!card) return null;
    return settle(dealer, {
      ...setup,
      extras: setup.extras.map((other) => (other === extra ? { ...extra, id: card.id } : other)),
    });
  }
  if (step?.kind === 'chance') return null;
  const swapped = settle(dealer, setup, extra);
  return siblings(swapped).length < siblings(setup).length ? null : swapped;
}

/** Shuffles and chances hang on no other extra, so they are dealt first and only once. */
function dealRoot(dealer: Dealer, old: Setup, step: Step): Setup {
  if (step.kind !== 'shuffle' && step.kind !== 'chance') return old;
  const setup = {
    ...old,
    extras: old.extras.filter((extra) => extra.step !== step.id),
    tested: { ...old.tested, [step.id]: undefined },
  };
  const adding = (ids: string[]): Setup => ({
    ...setup,
    extras: [...setup.extras, ...ids.map((id) => ({ step: step.id, id }))],
  });
  if (step.kind === 'shuffle') return adding(shuffleIn(dealer, setup, step).map(({ id }) => id));

  const mode = dealer.modes[step.id];
  if (mode === 'always' || mode === 'never') return adding(mode === 'always' ? [step.id] : []);
  const untested = setup.cards.filter((id) => !Object.values(setup.tested).includes(id));
  const [card] = cardsOf(dealer.game, sample(dealer.random, untested, Math.min(1, untested.length)));
  return card ? decide(setup, step, card) : setup;
}

function decide(setup: Setup, step: Step, card: GameCard): Setup {
  const cameUp = passes(step.when)(card) ? [{ step: step.id, id: step.id, by: card.id }] : [];
  return { ...setup, tested: { ...setup.tested, [step.id]: card.id }, extras: [...setup.extras, ...cameUp] };
}

/** As if shuffled in with the main cards, keeping those that turn up before the last main card is drawn. */
function shuffleIn(dealer: Dealer, setup: Setup, step: Step): GameCard[] {
  const { game, request, random } = dealer;
  const deck = deckOf(dealer, setup, step);
  const kept = deck.filter(({ id }) => request.locked.includes(id));
  const fixed = numberMode(dealer, step.id);
  const most = fixed ?? countFor(step, game.playbook, setup.players) ?? deck.length;

  let wanted = setup.cards.length;
  let mainLeft = Math.max(wanted, available(game.cards, request).length);
  for (let at = kept.length; at < deck.length && kept.length < most && wanted > 0;) {
    if (fixed === undefined && random.below(mainLeft + deck.length - at) < mainLeft) {
      mainLeft--;
      wanted--;
      continue;
    }
    const card = deck[at++];
    if (card && keepsLimit(step, [...kept, card])) kept.push(card);
  }
  return kept;
}

function deckOf(dealer: Dealer, { cards, extras }: Setup, step: Step): GameCard[] {
  const used = new Set([...cards, ...extras.map(({ id }) => id)]);
  const stock = stockOf(dealer).filter(passes(step.from));
  return shuffled(
    dealer,
    stock.filter(({ id }) => !used.has(id)),
  );
}

function keepsLimit({ limit }: Step, cards: readonly GameCard[]): boolean {
  return limit === undefined || holds(parseRule(limit), cards);
}
