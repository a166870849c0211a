import { sum } from '../../core/numbers.ts';
import type { Copies } from '../deck.ts';

/** At least so many cards from among these. A card that is in two needs counts for both. */
export interface Need {
  ids: readonly string[];
  atLeast: number;
}

export interface DrawOdds {
  /** Of all the different hands of that size, how many meet every need. */
  hands: bigint;
  outOf: bigint;
}

/** Counts of hands by their size, for each way of standing against the needs so far. */
type Tally = Map<string, { held: number[]; hands: bigint[] }>;

/** The exact odds of meeting every need, for each number of cards drawn from 0 to `mostDrawn`. */
export function oddsByDraw(pile: readonly Copies[], needs: readonly Need[], mostDrawn: number): DrawOdds[] {
  const total = sum(pile.map(({ quantity }) => quantity));
  const most = Math.min(mostDrawn, total);
  // Cards that serve the same needs are interchangeable.
  const kinds = Map.groupBy(pile, ({ card }) =>
    needs.map(({ ids }) => Number(ids.includes(card.id))).join(''),
  );

  let tally: Tally = new Map([['', { held: needs.map(() => 0), hands: [1n] }]]);
  for (const [serves, kind] of kinds) {
    const choices = binomials(sum(kind.map(({ quantity }) => quantity)), most);
    const next: Tally = new Map();
    for (const { held, hands } of tally.values()) {
      for (const [taken, ways] of choices.entries()) {
        const now = needs.map(({ atLeast }, at) =>
          Math.min(atLeast, (held[at] ?? 0) + taken * Number(serves[at])),
        );
        const entry = next.get(now.join()) ?? { held: now, hands: Array<bigint>(most + 1).fill(0n) };
        next.set(now.join(), entry);
        for (let size = 0; size < hands.length && size + taken <= most; size++) {
          entry.hands[size + taken] = (entry.hands[size + taken] ?? 0n) + (hands[size] ?? 0n) * ways;
        }
      }
    }
    tally = next;
  }
  const met = [...tally.values()].find(({ held }) => needs.every(({ atLeast }, at) => held[at] === atLeast));
  return binomials(total, most).map((outOf, size) => ({ hands: met?.hands[size] ?? 0n, outOf }));
}

/** The ways to choose 0, 1, 2 … of `total` things, up to `most`. */
function binomials(total: number, most: number): bigint[] {
  const ways = [1n];
  for (let k = 0; k < Math.min(total, most); k++)
    ways.push(((ways[k] ?? 0n) * BigInt(total - k)) / BigInt(k + 1));
  return ways;
}

export function chanceOf({ hands, outOf }: DrawOdds): number {
  return Number((hands << 53n) / outOf) / 2 ** 53;
}

/** `44.5%`. Only what is certain or impossible is shown as 100% or 0%. */
export function formatOdds(odds: DrawOdds): string {
  if (odds.hands === 0n) return '0%';
  if (odds.hands === odds.outOf) return '100%';
  const percent = (chanceOf(odds) * 100).toFixed(1);
  return percent === '0.0' ? '<0.1%' : percent === '100.0' ? '>99.9%' : `${percent}%`;
}
