import { sum } from '../core/numbers.ts';
import { counted } from '../core/words.ts';
import type { CardWords } from './card-words.ts';
import { type Amounts, paidFor } from './price.ts';

/** The most that can be typed or imported as one count. */
export const MOST_COPIES = 999_999;

export interface LotDetails {
  foil: boolean;
  condition: string;
  language: string;
  location: string;
  note: string;
  /** Such as `1st Edition` or `Etched`. This and the next are absent rather than empty. */
  variant?: string;
  /** For one copy, as it was written. */
  paid?: string;
  /** The other columns of the row that it came from, by heading. */
  extra?: Record<string, string>;
}

/** Copies of one printing that are alike. */
export interface Lot extends LotDetails {
  count: number;
  /** How many of them are on the trade list. */
  trade?: number;
}

/** All that a collection knows of one printing. */
export interface Holding {
  /** Kept here too, so that a collection outlives its catalogue. */
  words: CardWords;
  lots: Lot[];
  /** How many the user wants to end up with, so that a card leaves the want list as its copies arrive. */
  goal: number;
}

/** A card's line in a collection. */
export interface HeldCard {
  words: CardWords;
  copies: number;
  /** How many of the copies are in lots with details. */
  detailed: number;
  wanted: number;
  forTrade: number;
  paid: Amounts;
  summary: string;
}

export interface Size {
  copies: number;
  cards: number;
}

export const NO_DETAILS: LotDetails = { foil: false, condition: '', language: '', location: '', note: '' };

/** A summary is a line in a list, and need not go on for ever. */
const MOST_IN_SUMMARY = 24;

export function copiesIn(lots: readonly Lot[]): number {
  return sum(lots.map(({ count }) => count));
}

export function detailedCopiesIn(lots: readonly Lot[]): number {
  return copiesIn(lots.filter(hasDetails));
}

export function forTradeIn(lots: readonly Lot[]): number {
  return sum(lots.map(({ trade = 0 }) => trade));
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

/** More copies come without details. Fewer are taken from the lots that are the easiest to part with. */
export function withCopies(lots: readonly Lot[], copies: number): Lot[] {
  const more = copies - copiesIn(lots);
  if (more > 0) return mergeLots([...lots, { ...NO_DETAILS, count: more }]);
  const taken = shareOut(-more, lots);
  return lots
    .map((lot) => tidyLot({ ...lot, count: lot.count - (taken.get(lot) ?? 0) }))
    .filter(({ count }) => count > 0);
}

/** Copies that are on the trade list stay there as far as they can. */
export function withForTrade(lots: readonly Lot[], copies: number): Lot[] {
  const more = copies - forTradeIn(lots);
  const changes = shareOut(Math.abs(more), lots, ({ count, trade = 0 }) =>
    more > 0 ? count - trade : trade,
  );
  return lots.map((lot) =>
    tidyLot({ ...lot, trade: (lot.trade ?? 0) + Math.sign(more) * (changes.get(lot) ?? 0) }),
  );
}

/** First to the lots without details, then to the newest that are not foil, and last to the foils. */
function shareOut(copies: number, lots: readonly Lot[], roomIn = (lot: Lot) => lot.count): Map<Lot, number> {
  const rank = (lot: Lot): number => Number(hasDetails(lot)) + Number(lot.foil);
  const shares = new Map<Lot, number>();
  let left = copies;
  for (const lot of lots.toReversed().sort((a, b) => rank(a) - rank(b))) {
    const share = Math.min(left, roomIn(lot));
    shares.set(lot, share);
    left -= share;
  }
  return shares;
}

/** Without the optional parts that are empty, and with no more for trade than there are. */
export function tidyLot({ variant, paid, extra = {}, trade = 0, ...lot }: Lot): Lot {
  return {
    ...lot,
    ...(variant && { variant }),
    ...(paid && { paid }),
    ...(Object.keys(extra).length > 0 && { extra }),
    ...(trade > 0 && lot.count > 0 && { trade: Math.min(trade, lot.count) }),
  };
}

export function mergeLots(lots: readonly Lot[]): Lot[] {
  const merged = new Map<string, Lot>();
  for (const lot of lots) {
    const key = detailsKey(lot);
    const { count = 0, trade = 0 } = merged.get(key) ?? {};
    merged.set(key, tidyLot({ ...lot, count: count + lot.count, trade: trade + (lot.trade ?? 0) }));
  }
  return [...merged.values()];
}

/** The first, with the lots and wants of both. */
export function joinHoldings(first: Holding, second: Holding): Holding {
  const joined = { ...first, lots: mergeLots([...first.lots, ...second.lots]) };
  return withWanted(joined, wantedOf(first) + wantedOf(second));
}

export function toHeldCard(holding: Holding): HeldCard {
  const { words, lots } = holding;
  return {
    words,
    copies: copiesIn(lots),
    detailed: detailedCopiesIn(lots),
    wanted: wantedOf(holding),
    forTrade: forTradeIn(lots),
    paid: paidFor(lots),
    summary: summarise(lots),
  };
}

/** `2 foil · NM · Binder A`. */
function summarise(lots: readonly Lot[]): string {
  const foils = copiesIn(lots.filter(({ foil }) => foil));
  const texts = (['variant', 'condition', 'language', 'location', 'note'] as const).flatMap((field) =>
    // ManaBox writes `near_mint`.
    lots.map((lot) => (field === 'condition' ? lot.condition.replaceAll('_', ' ') : lot[field])),
  );
  const parts = new Set([foils > 0 ? `${foils} foil` : '', ...texts].filter(Boolean));
  return [...parts].slice(0, MOST_IN_SUMMARY).join(' · ');
}

/** `12 copies of 5 cards`. */
export function describeSize({ copies, cards }: Size): string {
  return `${counted(copies, 'copy', 'copies')} of ${counted(cards, 'card')}`;
}

function hasDetails(lot: Lot): boolean {
  const { foil, condition, language, location, note, variant, paid, extra } = lot;
  return foil || [condition, language, location, note, variant, paid, extra].some(Boolean);
}

function detailsKey({
  foil,
  condition,
  language,
  location,
  note,
  variant,
  paid,
  extra = {},
}: LotDetails): string {
  return [foil, condition, language, location, note, variant, paid, ...Object.entries(extra).sort()].join(
    '\0',
  );
}
