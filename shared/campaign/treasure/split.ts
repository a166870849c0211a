import type { Booty } from '../notation/booty.ts';
import type { Rates } from '../notation/money.ts';
import { bootyOf, type Lot, lotsOf, worthOfPiece } from './hoard.ts';

export interface Split {
  /** All of exactly the same worth. */
  shares: Booty[];
  /** What could not be shared evenly. */
  remainder: Booty;
}

type Pile = Lot & { worth: number };

/**
 * Shares settled booty without changing a coin. From the dearest piece down, everyone gets as many as go round.
 * The odd ones go to the first takers if the others can each be given exactly as much in lesser pieces.
 */
export function splitBooty(booty: Booty, takers: number, rates: Rates): Split {
  const piles = lotsOf(bootyOf(lotsOf(booty)))
    .map((lot) => ({ ...lot, worth: worthOfPiece(lot.piece, rates) }))
    .sort((a, b) => b.worth - a.worth);
  const shares = Array.from({ length: takers }, (): Lot[] => []);
  const give = (to: readonly Lot[][], pile: Pile, count: number): void => {
    if (count > 0) for (const share of to) share.push({ piece: pile.piece, count });
    pile.count -= count * to.length;
  };

  // It turns, so that the gems do not all go to the first in the list.
  let queue = shares;
  for (const [index, pile] of piles.entries()) {
    give(shares, pile, Math.floor(pile.count / takers));
    if (pile.count === 0 || pile.worth === 0) continue;
    const [lucky, others] = [queue.slice(0, pile.count), queue.slice(pile.count)];
    const match = matchWorth(pile.worth, piles.slice(index + 1), others.length);
    if (!match) continue;
    give(lucky, pile, 1);
    for (const [lesser, count] of match) give(others, lesser, count);
    queue = [...others, ...lucky];
  }
  return { shares: shares.map(bootyOf), remainder: bootyOf(piles) };
}

/** Pieces that add up to `worth`, with enough of them for each of the takers. */
function matchWorth(worth: number, piles: readonly Pile[], takers: number): [Pile, number][] | null {
  const match: [Pile, number][] = [];
  let missing = worth;
  for (const pile of piles) {
    const count = pile.worth && Math.min(Math.floor(pile.count / takers), Math.floor(missing / pile.worth));
    if (count > 0) match.push([pile, count]);
    missing -= count * pile.worth;
  }
  return missing === 0 ? match : null;
}
