import type { Bounds } from '../../cards/rules.ts';

/** A card that a format does not play, and why. */
export type Barred = 'legal-sets' | 'not-legal' | 'banned' | 'x-list';

type OfAnyGame =
  | ({ rule: 'deck-size' | 'zone-size'; zones: string[]; have: number } & Bounds)
  | { rule: 'equal-sides'; counts: { zone: string; have: number }[] }
  | { rule: 'copies'; title: string; have: number; max: number; withZone?: string }
  | { rule: Barred | 'unknown-card' | 'sealed-pool' }
  | { rule: 'restricted' | 'r-list'; have: number }
  | ({ rule: 'count'; zones: string[]; search: string; have: number } & Bounds)
  | ({ rule: 'sum'; zones: string[]; column: string; have: number } & Bounds)
  | { rule: 'within'; zones: string[]; column: string }
  | { rule: 'wrong-zone'; zone: string };

export type LotrViolation =
  | { rule: 'ring-bearer' | 'ring' | 'map'; fault: 'none' | 'several' | 'unfit' | 'unused'; have: number }
  | { rule: 'site-count'; have: number; lacking: number[] }
  /** `by` is what fixes the block: the format, the Map of that title, or most of the sites. */
  | { rule: 'site-block'; block: string; by: 'format' | 'most' | { map: string } }
  | { rule: 'site-numbers' | 'shadow-numbers'; number: number | null; have: number }
  | { rule: 'repeated-site' }
  | { rule: 'errata'; isWanted: boolean };

/** A broken rule, as facts; `wording.ts` makes a sentence of it. */
export type Violation = (OfAnyGame | LotrViolation) & {
  /** The ids of the deck's cards that are at fault. None when the fault is that something is lacking. */
  cards: string[];
};
