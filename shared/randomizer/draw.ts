import { type Random, sample } from '../core/random.ts';
import type { Game, GameCard } from './game.ts';

export interface DrawOptions {
  /** None means all. */
  expansions: readonly string[];
  size: number;
  /** Cards that are in the selection, whichever expansions are chosen. */
  locked: readonly string[];
  banned: readonly string[];
}

/** All the selections that a set of options allows. */
export interface Selections {
  possible: bigint;
  /** How many cards could be in a selection, locked ones included. */
  available: number;
  /** One of them, each with the same chance. Null if there is none. */
  draw(random: Random): GameCard[] | null;
}

export function selectionsOf(game: Game, { expansions, size, locked, banned }: DrawOptions): Selections {
  const [chosen, locks, bans] = [new Set(expansions), new Set(locked), new Set(banned)];
  const kept = game.cards.filter(({ id }) => locks.has(id));
  const pool = game.cards.filter(
    (card) =>
      !locks.has(card.id) &&
      !bans.has(card.id) &&
      (chosen.size === 0 || card.expansions.some((id) => chosen.has(id))),
  );
  const open = size - kept.length;
  const possible = kept.some(({ id }) => bans.has(id)) ? 0n : binomial(pool.length, open);
  return {
    possible,
    available: kept.length + pool.length,
    draw: (random) => (possible === 0n ? null : [...kept, ...sample(random, pool, open)]),
  };
}

/** A card to take the place of one in a selection, or null if every candidate is already in it. */
export function drawReplacement(
  game: Game,
  expansions: readonly string[],
  selection: readonly string[],
  random: Random,
): GameCard | null {
  return selectionsOf(game, { expansions, size: 1, locked: [], banned: selection }).draw(random)?.[0] ?? null;
}

function binomial(n: number, k: number): bigint {
  if (k < 0 || k > n) return 0n;
  let result = 1n;
  for (let i = 1; i <= Math.min(k, n - k); i++) result = (result * BigInt(n - i + 1)) / BigInt(i);
  return result;
}
