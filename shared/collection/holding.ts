import { sum } from '../core/numbers.ts';
import { counted } from '../core/words.ts';
import type { CardWords } from './card-words.ts';

/** The most that can be typed or imported as one count. */
export const MOST_COPIES = 999_999;

export interface LotDetails {
  foil: boolean;
  condition: string;
  language: string;
  location: string;
  note: string;
}

/** Copies of one printing that are alike. */
export interface Lot extends LotDetails {
  count: number;
}

/** All that a collection knows of one printing. */
export interface Holding {
  /** Kept here too, so that a collection outlives its catalogue. */
  words: CardWords;
  lots: Lot[];
  /** How many the user wants to end up with, so that a card leaves the want list as its copies arrive. */
  goal: number;
}

export const NO_DETAILS: LotDetails = { foil: false, condition: '', language: '', location: '', note: '' };

/** A summary is a line in a list, and need not go on for ever. */
const MOST_IN_SUMMARY = 24;

export function copiesIn(lots: readonly Lot[]): number {
  return sum(lots.map(({ count }) => count));
}

export function detailedCopiesIn(lots: readonly Lot[]): number {
  return copiesIn(lots.filter((lot) => detailsKey(lot) !== detailsKey(NO_DETAILS)));
}

export function wantedOf({ lots, goal }: Holding): number {
  return Math.max(0, goal - copiesIn(lots));
}

export function withWanted(holding: Holding, wanted: number): Holding {
  return { ...holding, goal: wanted > 0 ? copiesIn(holding.lots) + wanted : 0 };
}

/** Lots that are alike become one. A negative count takes copies away; null if there are not that many. */
export function addLots(lots: readonly Lot[], added: readonly Lot[]): Lot[] | null {
  const merged = mergeLots([...lots, ...added]);
  return merged.some(({ count }) => count < 0) ? null : merged.filter(({ count }) => count > 0);
}

export function mergeLots(lots: readonly Lot[]): Lot[] {
  const merged = new Map<string, Lot>();
  for (const lot of lots) {
    const key = detailsKey(lot);
    merged.set(key, { ...lot, count: lot.count + (merged.get(key)?.count ?? 0) });
  }
  return [...merged.values()];
}

/** `2 foil · NM · Binder A`. */
export function summarise(lots: readonly Lot[]): string {
  const foils = copiesIn(lots.filter(({ foil }) => foil));
  const texts = (['condition', 'language', 'location', 'note'] as const).flatMap((field) =>
    lots.map((lot) => lot[field]),
  );
  const parts = new Set([foils > 0 ? `${foils} foil` : '', ...texts].filter(Boolean));
  return [...parts].slice(0, MOST_IN_SUMMARY).join(' · ');
}

/** `12 copies of 5 cards`. */
export function describeSize({ copies, cards }: { copies: number; cards: number }): string {
  return `${counted(copies, 'copy', 'copies')} of ${counted(cards, 'card')}`;
}

function detailsKey({ foil, condition, language, location, note }: LotDetails): string {
  return [foil, condition, language, location, note].join('\0');
}
