// Picks and marks: what the cards in use call for, and what that calls for in turn.
import { sample } from '../../core/random.ts';
import type { GameCard } from '../game.ts';
import { countFor, type Step } from '../playbook.ts';
import { type Dealer, numberMode, shuffled, stockOf } from './dealer.ts';
import {
  cardsInUse,
  cardsOf,
  causesOf,
  type Extra,
  findStep,
  passes,
  type Setup,
  stepsOf,
  supplyOf,
} from './setup.ts';

/**
 * Builds the picks and marks again from the main cards outwards, keeping each old one that is still called
 * for. So a chain goes when the card at its start goes. `spurned` is an extra that must not come back.
 */
export function settle(dealer: Dealer, old: Setup, spurned?: Extra): Setup {
  const { game } = dealer;
  const isRoot = ({ step, by }: Extra): boolean => {
    const kind = findStep(game, step)?.kind;
    return kind === 'shuffle' || (kind === 'chance' && (by === undefined || old.cards.includes(by)));
  };
  const setup = { ...old, extras: old.extras.filter(isRoot) };
  const isWelcome = (step: Step, id: string): boolean => step.id !== spurned?.step || id !== spurned.id;
  const earlier = old.extras.filter((extra) => extra !== spurned);

  const waiting = new Set(stepsOf(game, 'pick'));
  for (;;) {
    const inUse = cardsInUse(game, setup);
    const step = [...waiting].find((candidate) => causesOf(game, setup, candidate, inUse));
    if (!step) break;
    waiting.delete(step);
    pick(dealer, setup, step, earlier, (id) => isWelcome(step, id));
  }
  for (const step of stepsOf(game, 'mark')) mark(dealer, setup, step, earlier, (id) => isWelcome(step, id));
  return setup;
}

function pick(
  dealer: Dealer,
  setup: Setup,
  step: Step,
  earlier: Extra[],
  isWelcome: (id: string) => boolean,
): void {
  const { game } = dealer;
  const inUse = cardsInUse(game, setup);
  const [cause] = causesOf(game, setup, step, inUse) ?? [];
  const chosenCount = step.place === 'deck' ? numberMode(dealer, step.id) : undefined;
  const count = chosenCount ?? countFor(step, game.playbook, setup.players) ?? 1;
  const fits = (card: GameCard): boolean => passes(step.from)(card) && isWelcome(card.id);

  const taken = new Set(inUse.map(({ id }) => id));
  const ids = earlier
    .filter((extra) => extra.step === step.id && !taken.has(extra.id))
    .map(({ id }) => id)
    .slice(0, count);
  if (ids.length < count) {
    const isPromised = ({ id }: GameCard): number => Number(earlier.some((extra) => extra.id === id));
    const unused = stockOf(dealer, cause).filter((card) => !taken.has(card.id) && !ids.includes(card.id));
    const candidates = shuffled(dealer, unused.filter(fits))
      .filter((card) => step.place !== 'deck' || !isPromised(card))
      .sort((a, b) => isPromised(a) - isPromised(b));
    ids.push(...candidates.slice(0, count - ids.length).map(({ id }) => id));
    if (ids.length === 0 && step.place !== 'deck') {
      ids.push(...takeOver(dealer, setup, (card) => card !== cause && fits(card), unused));
    }
  }
  setup.extras.push(...ids.map((id) => ({ step: step.id, id, ...(cause && { by: cause.id }) })));
}

/** When an earlier pick has the last card that fits, it gives that up, if it can take another or is a deck. */
function takeOver(
  dealer: Dealer,
  setup: Setup,
  fits: (card: GameCard) => boolean,
  unused: GameCard[],
): string[] {
  for (const extra of sample(dealer.random, setup.extras, setup.extras.length)) {
    const step = findStep(dealer.game, extra.step);
    const hasBrought = setup.extras.some(({ by }) => by === extra.id);
    if (step?.kind !== 'pick' || hasBrought || !cardsOf(dealer.game, [extra.id]).some(fits)) continue;
    const [other] = shuffled(dealer, unused.filter(passes(step.from)));
    if (!other && step.place !== 'deck') continue;
    setup.extras.splice(setup.extras.indexOf(extra), 1, ...(other ? [{ ...extra, id: other.id }] : []));
    return [extra.id];
  }
  return [];
}

/** A different pile for each cause. */
function mark(
  dealer: Dealer,
  setup: Setup,
  step: Step,
  earlier: Extra[],
  isWelcome: (id: string) => boolean,
): void {
  const { game, random } = dealer;
  const inUse = cardsInUse(game, setup);
  const causes = causesOf(game, setup, step, inUse);
  if (!causes) return;
  const item = findStep(game, step.also);
  const piles = [
    ...supplyOf(game, setup).filter(passes(step.from)),
    ...(item && causesOf(game, setup, item, inUse) ? [item] : []),
  ].map(({ id }) => id);

  const kept = earlier.filter(
    (extra) => extra.step === step.id && piles.includes(extra.id) && causes.some(({ id }) => id === extra.by),
  );
  const free = piles.filter((id) => isWelcome(id) && !kept.some((extra) => extra.id === id));
  const order = sample(random, free, free.length);
  for (const cause of causes) {
    const id = kept.find(({ by }) => by === cause.id)?.id ?? order.pop();
    if (id !== undefined) setup.extras.push({ step: step.id, id, by: cause.id });
  }
}
