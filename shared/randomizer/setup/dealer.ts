import { type Random, sample } from '../../core/random.ts';
import { available, type DrawRequest } from '../draw.ts';
import type { Game, GameCard } from '../game.ts';

/** For a chance: `always` or `never`. For a shuffle or a deck: a number. Anything else is the game's own way. */
export type Modes = Partial<Record<string, string>>;

/** All that set-up needs besides the main cards. */
export interface Dealer {
  game: Game;
  request: Pick<DrawRequest, 'expansions' | 'missing' | 'banned' | 'locked'>;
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

/** The cards that set-up may use. Whoever has the `cause` of a step has the extras in its box too. */
export function stockOf({ game, request }: Dealer, cause?: GameCard): GameCard[] {
  const expansions = [...request.expansions, ...(cause?.expansions ?? [])];
  const extras = new Set(available(game.extras, { ...request, expansions }));
  const locked = new Set(request.locked);
  return [
    ...available(game.cards, request),
    ...game.extras.filter((card) => extras.has(card) || locked.has(card.id)),
  ];
}

/** In a random order, but with locked cards first and stale ones last. */
export function shuffled({ request, stale, random }: Dealer, cards: readonly GameCard[]): GameCard[] {
  const rank = ({ id }: GameCard): number => (request.locked.includes(id) ? 0 : stale.has(id) ? 2 : 1);
  return sample(random, cards, cards.length).sort((a, b) => rank(a) - rank(b));
}
