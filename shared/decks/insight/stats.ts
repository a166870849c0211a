import { sum } from '../../core/numbers.ts';
import { compareText } from '../../core/words.ts';
import type { Card } from '../card.ts';
import type { Copies } from './draw-deck.ts';

/** Costs from here up share the last column of the curve. */
const DEAREST = 7;

export interface Share {
  label: string;
  value: number;
}

export interface SideStats {
  cards: number;
  /** Null for a side with no cards. */
  meanCost: number | null;
  curve: Share[];
  cultures: Share[];
  types: Share[];
}

export function sideStats(side: readonly Copies[]): SideStats {
  const lines = side.filter(({ quantity }) => quantity > 0);
  const count = (some: readonly Copies[]): number => sum(some.map(({ quantity }) => quantity));
  const costOf = (card: Card): number => Math.max(0, card.twilight ?? 0);
  const shares = (labelOf: (card: Card) => string): Share[] =>
    [...Map.groupBy(lines, ({ card }) => labelOf(card))]
      .map(([label, group]) => ({ label, value: count(group) }))
      .sort((a, b) => b.value - a.value || compareText(a.label, b.label));
  const cards = count(lines);
  return {
    cards,
    meanCost: cards > 0 ? sum(lines.map(({ card, quantity }) => costOf(card) * quantity)) / cards : null,
    curve: Array.from({ length: DEAREST + 1 }, (_, cost) => ({
      label: cost === DEAREST ? `${cost}+` : String(cost),
      value: count(lines.filter(({ card }) => Math.min(DEAREST, costOf(card)) === cost)),
    })),
    cultures: shares((card) => card.culture),
    types: shares((card) => card.type),
  };
}
