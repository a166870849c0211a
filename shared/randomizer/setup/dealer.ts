import { type Random, sample } from '../../core/random.ts';
import { available, type DrawRequest, type Requirement } from '../draw.ts';
import type { GameCard, GamePack } from '../game.ts';
import { type Bound, type CardTest, holds, testOf, valuesOf } from '../rule.ts';
import { cardsOf, type Setup } from './setup.ts';

/** For a chance: `always` or `never`. For a shuffle or a deck: a number. Anything else is the game's own way. */
export type Modes = Partial<Record<string, string>>;

/** All that set-up needs besides the main cards. */
export interface Dealer {
  game: GamePack;
  request: DrawRequest;
  modes: Modes;
  players: number;
  /** Cards played lately, which are dealt only when no others are left. */
  stale: ReadonlySet<string>;
  random: Random;
}

export function numberMode({ modes }: Pick<Dealer, 'modes'>, stepId: string): number | undefined {
  const mode = modes[stepId];
  return typeof mode === 'string' && /^\d+$/.test(mode) ? Number(mode) : undefined;
}

/** The cards of `from` that set-up may add. Whoever has the `cause` of a step has the extras in its box too. */
export function stockOf(
  { game, request }: Dealer,
  setup: Pick<Setup, 'cards'>,
  from: CardTest,
  cause?: GameCard,
): GameCard[] {
  const expansions = [...request.expansions, ...(cause?.expansions ?? [])];
  const locked = new Set(request.locked);
  const extras = game.extras.filter(from);
  const owned = new Set(available(extras, { ...request, expansions }));
  const drawn = cardsOf(game, setup.cards);
  const ruledOut = request.requirements.map((requirement) => ruledOutBy(requirement, drawn));
  return [
    ...available(game.cards.filter(from), request),
    ...extras.filter((card) => owned.has(card) || locked.has(card.id)),
  ].filter((card) => locked.has(card.id) || !ruledOut.some((test) => test(card)));
}

/**
 * The cards that a rule of "none" keeps out of the whole set-up. A rule with several choices is one too, when
 * the selection keeps it only by having none: "no attack, or a reaction", with no reaction drawn.
 */
export function ruledOutBy({ rules }: Requirement, drawn: readonly GameCard[]): CardTest {
  const isNone = ({ max, sum }: Bound): boolean => max === 0 && !sum;
  const tests = rules.flatMap((rule) => {
    const [none] = rule.filter(
      (bound) => isNone(bound) && (rule.length === 1 || (drawn.length > 0 && holds([bound], drawn))),
    );
    if (!none || rule.some((bound) => !isNone(bound) && holds([bound], drawn))) return [];
    const test = testOf(none.filter);
    // "None that does not cost 2 to 4" is not about a mage, who has no cost.
    return (card: GameCard) =>
      test(card) &&
      none.filter.every(({ field }) => card.kind === 'main' || valuesOf(card, field).some(Boolean));
  });
  return (card) => tests.some((test) => test(card));
}

/** In a random order, but with locked cards first and stale ones last. */
export function shuffled({ request, stale, random }: Dealer, cards: readonly GameCard[]): GameCard[] {
  const rank = ({ id }: GameCard): number => (request.locked.includes(id) ? 0 : stale.has(id) ? 2 : 1);
  return sample(random, cards, cards.length).sort((a, b) => rank(a) - rank(b));
}
