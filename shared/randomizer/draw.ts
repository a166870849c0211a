import { belowBig, type Random } from '../core/random.ts';
import { binomial, countSelections, NO_SELECTIONS, type Selections } from './count/selections.ts';
import { TooLarge } from './count/tracker.ts';
import type { GamePack, GameCard } from './game.ts';
import { type CardDemand, demandOf, type DrawRule, shortfall } from './rule.ts';

const MOST_CHOICES_TRIED = 13_000;

/** What the user sees as one option: a switch, or a rule of their own. */
export interface Requirement {
  title: string;
  rules: DrawRule[];
  /** It is the game's own, and the user cannot turn it off. */
  isCondition?: true;
}

export interface DrawRequest {
  expansions: readonly string[];
  /** Cards of those expansions that the user does not own. */
  missing: readonly string[];
  /** Use only this many of the expansions, the editions of one counting as one. */
  from: number | null;
  size: number;
  /** Cards that are in the selection, whichever expansions are chosen. */
  locked: readonly string[];
  banned: readonly string[];
  /** On the main selection. */
  requirements: readonly Requirement[];
  /** On every card in use, extras too. The count leaves them aside. */
  setupRequirements: readonly Requirement[];
}

/** All the selections that a request allows, leaving `from` aside. Throws TooLarge. */
export function selectionsOf(
  game: GamePack,
  request: DrawRequest,
  more: readonly CardDemand[] = [],
): Selections<GameCard> {
  const locks = new Set(request.locked);
  const kept = game.cards.filter(({ id }) => locks.has(id));
  if (kept.some(({ id }) => request.banned.includes(id))) return NO_SELECTIONS;
  const pool = available(game.cards, request).filter(({ id }) => !locks.has(id));
  return countSelections(kept, pool, request.size, [...demandsOf(request.requirements), ...more]);
}

export function demandsOf(requirements: readonly Requirement[]): CardDemand[] {
  return requirements.flatMap(({ rules }) => rules.map(demandOf));
}

/** Those of some cards that are in the request's expansions, owned and not banned. */
export function available(
  cards: readonly GameCard[],
  { expansions, missing, banned }: Pick<DrawRequest, 'expansions' | 'missing' | 'banned'>,
): GameCard[] {
  const [chosen, out] = [new Set(expansions), new Set([...missing, ...banned])];
  return cards.filter((card) => !out.has(card.id) && card.expansions.some((id) => chosen.has(id)));
}

/** The expansions by product, so that editions stand together. */
export function familiesOf(game: Pick<GamePack, 'expansions'>, expansions: readonly string[]): string[][] {
  const chosen = game.expansions
    .filter(({ id }) => expansions.includes(id))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const families = Map.groupBy(chosen, ({ id, family }) => family ?? id);
  return [...families.values()].map((editions) => editions.map(({ id }) => id));
}

/**
 * The request with `from` settled, evenly among the choices that are usable. Null if none does.
 * The choices are gone through in a random order without repeats, so it ends, and finds one if there is one.
 */
export function settleExpansions(
  game: GamePack,
  request: DrawRequest,
  random: Random,
  isUsable: (narrowed: DrawRequest) => boolean = (narrowed) => selectionsOf(game, narrowed).possible > 0n,
): DrawRequest | null {
  const families = familiesOf(game, request.expansions);
  if (request.from === null || request.from >= families.length) return { ...request, from: null };

  const locks = available(game.cards, request).filter(({ id }) => request.locked.includes(id));
  const within = (chosen: string[][]): DrawRequest => ({ ...request, expansions: chosen.flat(), from: null });
  const allows = (narrowed: DrawRequest): boolean =>
    available(locks, narrowed).length === locks.length && isUsable(narrowed);

  let tried = 0;
  const search = (needed: string[][], count: number, most: number): DrawRequest | null => {
    const others = families.filter((family) => !needed.includes(family));
    for (const chosen of shuffledChoices(others, count - needed.length, random)) {
      const narrowed = within([...needed, ...chosen]);
      if (allows(narrowed)) return narrowed;
      if (++tried > MOST_CHOICES_TRIED) throw new TooLarge();
      if (tried === most) break;
    }
    return null;
  };

  // Nearly always one of the first few does. If not, it pays to find the families that every choice must have.
  const quick = search([], request.from, 8);
  if (quick) return quick;
  const needed = families.filter((family) => !allows(within(families.filter((other) => other !== family))));
  return search(needed, request.from, Infinity);
}

/** Every way to take `count` of the items, once each, in a random order: a shuffle of their ranks, done lazily. */
function* shuffledChoices<Item>(items: readonly Item[], count: number, random: Random): Generator<Item[]> {
  const moved = new Map<bigint, bigint>();
  for (let left = binomial(items.length, count); left > 0n; left--) {
    const place = belowBig(random, left);
    let rank = moved.get(place) ?? place;
    moved.set(place, moved.get(left - 1n) ?? left - 1n);

    const chosen: Item[] = [];
    for (const [index, item] of items.entries()) {
      const withIt = binomial(items.length - index - 1, count - chosen.length - 1);
      if (rank < withIt) chosen.push(item);
      else rank -= withIt;
    }
    yield chosen;
  }
}

/**
 * The cards that may take the place of `leaving`, the best first: in each list are those that come equally near to
 * keeping the rules. None takes a rule further from holding than it is.
 */
export function replacements(
  request: DrawRequest,
  drawn: readonly GameCard[],
  leaving: string,
  cards: readonly GameCard[],
): GameCard[][] {
  const staying = drawn.filter(({ id }) => id !== leaving);
  const demands = demandsOf(request.requirements).map((demand) => ({
    demand,
    now: shortfall(demand, drawn),
  }));
  const byShortfall = Map.groupBy(cards, (card) =>
    demands.reduce((total, { demand, now }) => {
      const then = shortfall(demand, [...staying, card]);
      return total + (then > now ? Infinity : then);
    }, 0),
  );
  byShortfall.delete(Infinity);
  return [...byShortfall].sort(([a], [b]) => a - b).map(([, equals]) => equals);
}
