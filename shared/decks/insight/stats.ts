import type { CardGame } from '../../cards/card-game.ts';
import type { Field, FieldRole } from '../../cards/definition.ts';
import { sum } from '../../core/numbers.ts';
import { compareText } from '../../core/words.ts';
import { type Copies, copiesIn } from '../deck.ts';

/** Values from here up share the last column of a curve. */
const HIGHEST = 7;

export interface Share {
  label: string;
  value: number;
}

export interface Curve {
  mean: number;
  bars: Share[];
}

/** Copies by each value of a field, the commonest first. A card with two values counts for both. */
export function sharesBy(
  lines: readonly Copies[],
  field: Field | FieldRole,
  game: CardGame,
): (Share & { tone: string })[] {
  const valued = lines.flatMap((line) => {
    const values = line.quantity > 0 ? game.values(line.card, field) : [];
    return values.map((label) => ({ ...line, label, isAlone: values.length === 1 }));
  });
  return [...Map.groupBy(valued, ({ label }) => label)]
    .map(([label, group]) => {
      const typical = group.find(({ isAlone }) => isAlone) ?? group[0];
      return { label, value: copiesIn(group), tone: typical ? game.tone(typical.card) : '' };
    })
    .sort((a, b) => b.value - a.value || compareText(a.label, b.label));
}

/** Copies by a number, such as the cost. Cards without one are left out, and null is for no card with one. */
export function curveOf(lines: readonly Copies[], field: Field | FieldRole, game: CardGame): Curve | null {
  // A land has a mana value of 0, but no cost.
  const isCost =
    game.field('printedCost') !== undefined && (field === 'cost' || field === game.field('cost'));
  const numbered = lines.flatMap(({ card, quantity }) => {
    const number = isCost && !game.cell(card, 'printedCost') ? null : game.number(card, field);
    return number === null || quantity <= 0 ? [] : [{ number: Math.max(0, number), quantity }];
  });
  if (numbered.length === 0) return null;
  const columnOf = ({ number }: { number: number }): number => Math.min(HIGHEST, Math.floor(number));
  return {
    mean: sum(numbered.map(({ number, quantity }) => number * quantity)) / copiesIn(numbered),
    bars: Array.from({ length: HIGHEST + 1 }, (_, column) => ({
      label: column === HIGHEST ? `${column}+` : String(column),
      value: copiesIn(numbered.filter((line) => columnOf(line) === column)),
    })),
  };
}
