// One pick of the search: what its pile needs, and the set-ups that its choices give.
import type { GameCard } from '../game.ts';
import type { SetupStep } from '../playbook.ts';
import type { CardDemand } from '../rule.ts';
import { atLeast, deckChoices, type PileNeed, pickChoices } from './choices.ts';
import { type Dealer, numberMode, stockOf } from './dealer.ts';
import type { SetupRule } from './setup-rules.ts';
import { cardsInUse, cardsOf, causesOf, countOf, type Extra, findStep, passes, type Setup } from './setup.ts';

export interface Picking {
  dealer: Dealer;
  rules: readonly SetupRule[];
  /** A pile may come out short. */
  isLenient: boolean;
  /** The extras of the set-up that is being changed. They stay if they can. */
  earlier: readonly Extra[];
  /** The piles whose earlier cards must stay. */
  fixed: readonly string[];
  /** An extra that must not come back. */
  spurned?: Extra;
}

/** `rest` has the piles that are still to be dealt. */
export function* withPicks(
  picking: Picking,
  setup: Setup,
  step: SetupStep,
  demands: CardDemand[],
  rest: string[],
): Generator<Setup> {
  const { game } = picking.dealer;
  const [cause] = causesOf(game, setup, step, cardsInUse(game, setup)) ?? [];
  const need = needOf(picking, setup, step, cause, demands);
  const callsForMore = (card: GameCard): boolean =>
    game.playbook.steps.some(
      ({ id, kind, when }) => when && (kind === 'mark' || rest.includes(id)) && passes(when)(card),
    ) || picking.rules.some(({ demand }) => demand.some(({ test }) => test(card)));

  const choices =
    step.place === 'deck'
      ? deckChoices(picking.dealer, need, callsForMore)
      : pickChoices(picking.dealer, need);
  for (const cards of choices) {
    const ids = cards.map(({ id }) => id);
    const picks = ids.map((id) => ({ step: step.id, id, ...(cause && { by: cause.id }) }));
    yield { ...setup, extras: [...setup.extras.filter(({ id }) => !ids.includes(id)), ...picks] };
  }
}

function needOf(
  picking: Picking,
  setup: Setup,
  step: SetupStep,
  cause: GameCard | undefined,
  demands: CardDemand[],
): PileNeed {
  const { dealer, earlier, spurned, isLenient } = picking;
  const { game, request } = dealer;
  const inUse = cardsInUse(game, setup);
  const isDeck = step.place === 'deck';
  // A deck gives up a card that a later pick needs, unless that card has brought something.
  const isSpare = ({ id, step: holder }: Extra): boolean =>
    !isDeck &&
    findStep(game, holder)?.place === 'deck' &&
    id !== cause?.id &&
    !setup.extras.some(({ by }) => by === id);
  const spare = new Set(setup.extras.filter(isSpare).map(({ id }) => id));
  const taken = new Set(inUse.map(({ id }) => id).filter((id) => !spare.has(id)));
  if (spurned?.step === step.id) taken.add(spurned.id);

  const kept = cardsOf(
    game,
    earlier.filter((extra) => extra.step === step.id && !taken.has(extra.id)).map(({ id }) => id),
  );
  const pool = stockOf(dealer, setup, passes(step.from), cause).filter(
    (card) => !taken.has(card.id) && !kept.includes(card),
  );
  const wanted =
    (isDeck ? numberMode(dealer, step.id) : undefined) ?? countOf(game, step.id, setup.players, inUse) ?? 1;
  const isClaimed = ({ id }: GameCard): boolean => spare.has(id) || earlier.some((extra) => extra.id === id);
  const count = isLenient
    ? Math.min(wanted, kept.length + pool.filter((card) => !(isDeck && isClaimed(card))).length)
    : wanted;

  const locked = isLenient ? [] : [...kept, ...pool].filter(({ id }) => request.locked.includes(id));
  const staying = picking.fixed.includes(step.id)
    ? kept
    : earlier.length > 0 && kept.length >= count
      ? []
      : locked;
  const stay = staying.length > 0 ? [atLeast(Math.min(count, staying.length), staying)] : [];
  return { count, kept, pool, demands: [...demands, ...stay], isClaimed };
}
