// The ways to fill the main selection, for a new draw and for a set-up whose players or first picks have changed.
import type { Selections } from '../count/selections.ts';
import { type DrawRequest, selectionsOf } from '../draw.ts';
import type { GameCard } from '../game.ts';
import { usualSize } from '../playbook.ts';
import { type CardDemand, shortfall } from '../rule.ts';
import { atLeast, eachOnce, inOldPlaces } from './choices.ts';
import { type Dealer, stockOf } from './dealer.ts';
import { cardsInUse, cardsOf, countOf, MAIN_PILE, passes, type Setup, stepsOf } from './setup.ts';

const PLAIN_TRIES = 8;
const MOST_PICKS_COMBINED = 6;

/** `inUse` has the first picks, and `demands` what they ask of the selection. */
export type SelectionChoices = (inUse: GameCard[], demands: CardDemand[]) => Iterable<GameCard[]>;

/** The selections of a request, counted already. It may be narrower than the dealer's, to keep out stale cards. */
export interface Counted {
  request: DrawRequest;
  selections: Selections<GameCard>;
}

export function newSelections(dealer: Dealer, preferred: Counted): SelectionChoices {
  const { game, random } = dealer;
  const seated = (cards: GameCard[]): GameCard[] =>
    game.playbook.each ? inOldPlaces(random, [], cards) : cards;
  return function* (inUse, demands) {
    const size = sizeFor(dealer, dealer.players, inUse);
    for (const request of new Set([preferred.request, dealer.request])) {
      const count = (more: CardDemand[]): Selections<GameCard> =>
        selectionsOf(game, { ...request, size, banned: [...request.banned, ...inUse.map(({ id }) => id)] }, [
          ...demands,
          ...more,
        ]);
      const isCounted =
        request === preferred.request &&
        size === request.size &&
        demands.length === 0 &&
        inUse.every(({ kind }) => kind !== 'main');
      const plain = isCounted ? preferred.selections : count([]);
      for (let tries = 0; tries < Math.min(PLAIN_TRIES, Number(plain.possible)); tries++)
        yield seated(plain.draw(random) ?? []);
      for (const cards of eachOnce(count(leavingEnough(dealer, size)), random)) yield seated(cards);
    }
  };
}

/** The old selection, or if that no longer fits, as much of it as can stay. */
export function keptSelections(dealer: Dealer, old: Setup): SelectionChoices {
  const { game, request, random } = dealer;
  const kept = cardsOf(game, old.cards);
  return function* (inUse, demands) {
    const firstPicks = cardsInUse(game, { cards: [], extras: old.extras });
    const size =
      old.cards.length + sizeFor(dealer, dealer.players, inUse) - sizeFor(dealer, old.players, firstPicks);
    if (size === kept.length && demands.every((demand) => shortfall(demand, kept) === 0)) {
      yield kept;
      return;
    }
    for (let keeping = Math.min(size, kept.length); keeping >= 0; keeping--) {
      const selections = selectionsOf(game, { ...request, size }, [...demands, atLeast(keeping, kept)]);
      for (const cards of eachOnce(selections, random)) yield inOldPlaces(random, kept, cards);
    }
  };
}

/** A size that the user chose stands, whatever the players and the cards say. */
function sizeFor({ game, request, players: seated }: Dealer, players: number, inUse: GameCard[]): number {
  return request.size === usualSize(game, seated)
    ? (countOf(game, MAIN_PILE, players, inUse) ?? 0)
    : request.size;
}

/**
 * A selection that calls for some picks must leave enough cards for them, and for every group of them (Hall's
 * condition). Counting with this finds the selections that work however rare they are, and sees when there is none.
 */
function leavingEnough(dealer: Dealer, size: number): CardDemand[] {
  const { game, request, players } = dealer;
  const lockedExtras = cardsOf(game, request.locked).filter((card) =>
    stepsOf(game, 'shuffle').some(({ from }) => passes(from)(card)),
  );
  const picks = stepsOf(game, 'pick')
    .filter(
      (step) =>
        !step.first &&
        !step.unless &&
        !step.with &&
        !step.without &&
        !game.playbook.changes?.some((change) => change.step === step.id),
    )
    .map((step) => ({
      /** The ways in which a selection does not call for it. */
      uncalled:
        !step.when || lockedExtras.some(passes(step.when))
          ? []
          : [{ field: 'needs', test: passes(step.when), min: 0, max: 0 }],
      stock: stockOf(dealer, { cards: [] }, passes(step.from)),
      count:
        step.place === 'deck'
          ? Math.sign(Number(dealer.modes[step.id] ?? 1))
          : (countOf(game, step.id, players, []) ?? 1),
      isOfExtras: game.extras.some(passes(step.from)),
    }))
    .filter(({ isOfExtras }) => !isOfExtras);
  const groups =
    picks.length > MOST_PICKS_COMBINED
      ? picks.map((pick) => [pick])
      : picks.reduce<(typeof picks)[]>(
          (found, pick) => [...found, [pick], ...found.map((group) => [...group, pick])],
          [],
        );

  return groups.flatMap((group): CardDemand[] => {
    const stock = new Set(group.flatMap((pick) => pick.stock));
    const spare = group.reduce((left, { count }) => left - count, stock.size);
    const enough = { field: 'price', test: (card: GameCard) => stock.has(card), min: 0, max: spare };
    return spare >= size ? [] : [[...group.flatMap(({ uncalled }) => uncalled), enough]];
  });
}
