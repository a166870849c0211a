// The ways to fill one pile, in the order in which the search tries them. Among equally wanted choices the order is
// random and has no repeats, so the first that leads to a whole set-up has the same chance as any other that does.
import { type Random, sample } from '../../core/random.ts';
import { countSelections, type Selections } from '../count/selections.ts';
import type { GameCard } from '../game.ts';
import { type CardDemand, shortfall } from '../rule.ts';
import { type Dealer, shuffled } from './dealer.ts';

export interface PileNeed {
  count: number;
  /** What it held before, which stays if it can. */
  kept: GameCard[];
  /** The other cards that fit. */
  pool: GameCard[];
  demands: CardDemand[];
  /** Whether another pile has a claim on a card, which is then taken only as a last resort. */
  isClaimed: (card: GameCard) => boolean;
}

export function* pickChoices(
  dealer: Dealer,
  { count, kept, pool, demands, isClaimed }: PileNeed,
): Generator<GameCard[]> {
  const isValid = (cards: GameCard[]): boolean => demands.every((demand) => shortfall(demand, cards) === 0);
  const all = [...kept, ...pool];
  if (all.length < count) return;
  const old = kept.slice(0, count);
  if (old.length === count && isValid(old)) yield old;
  if (count === 0) return;

  const order = shuffled(dealer, pool).sort((a, b) => Number(isClaimed(a)) - Number(isClaimed(b)));
  if (count === 1) {
    for (const card of [...kept.slice(1), ...order]) if (isValid([card])) yield [card];
    return;
  }
  // Nearly always the top of the shuffled cards will do, which saves the counting.
  const top = [...old, ...order].slice(0, count);
  if (old.length < count && isValid(top)) yield top;

  const fresh = all.filter((card) => kept.includes(card) || !(dealer.stale.has(card.id) || isClaimed(card)));
  for (let keeping = old.length; keeping >= 0; keeping--) {
    for (const cards of fresh.length < all.length ? [fresh, all] : [all]) {
      const selections = countSelections([], cards, count, [...demands, atLeast(keeping, kept)]);
      for (const choice of eachOnce(selections, dealer.random))
        yield inOldPlaces(dealer.random, kept, choice);
    }
  }
}

/** A deck may come out smaller. If its cards call for what cannot be had, it goes without those that call for anything. */
export function* deckChoices(
  dealer: Dealer,
  { count, kept, pool, isClaimed }: PileNeed,
  callsForMore: (card: GameCard) => boolean,
): Generator<GameCard[]> {
  const others = kept.length < count ? shuffled(dealer, pool).filter((card) => !isClaimed(card)) : [];
  const order = [...kept, ...others];
  if (order.length > 0 || count === 0) yield order.slice(0, count);
  const plain = order.filter((card) => !callsForMore(card));
  if (plain.length === 0) for (const card of order) yield [card];
  else if (plain.length < order.length) yield plain.slice(0, count);
}

export function atLeast(min: number, cards: readonly GameCard[]): CardDemand {
  return [{ field: 'card', test: (card) => cards.includes(card), min, max: Infinity }];
}

/** Every selection once, in a random order. */
export function* eachOnce(selections: Selections<GameCard>, random: Random): Generator<GameCard[]> {
  const seen = new Set<string>();
  while (seen.size < selections.possible) {
    const cards = selections.draw(random) ?? [];
    const key = JSON.stringify(cards.map(({ id }) => id).sort());
    if (!seen.has(key)) yield cards;
    seen.add(key);
  }
}

/** A card's place says whose it is, so those that stay keep theirs, and the new ones fill the rest at random. */
export function inOldPlaces(
  random: Random,
  old: readonly GameCard[],
  cards: readonly GameCard[],
): GameCard[] {
  const places = old.slice(0, cards.length).map((card) => (cards.includes(card) ? card : undefined));
  const newcomers = cards.filter((card) => !places.includes(card));
  const others = sample(random, newcomers, newcomers.length);
  return [...places.flatMap((card) => card ?? others.pop() ?? []), ...others];
}
