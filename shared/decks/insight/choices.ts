import { sum } from '../../core/numbers.ts';
import { type Card, fullName } from '../card.ts';
import type { Copies } from './draw-deck.ts';

export interface Choice {
  /** With the number of copies: `Any minion (18)`. */
  label: string;
  ids: string[];
}

/** What one can ask the odds of, by name: each card with all its printings, and then whole kinds of card. */
export function choicesIn(pile: readonly Copies[]): Map<string, Choice> {
  const namings: ((card: Card) => string)[] = [
    fullName,
    ({ type }) => `Any ${type.toLowerCase()}`,
    ({ culture }) => `Any ${culture} card`,
    ({ side }) => `Any ${side} card`,
  ];
  const groups = namings.flatMap((nameOf) => [...Map.groupBy(pile, ({ card }) => nameOf(card))]);
  return new Map(
    groups.map(([name, lines]) => [
      name,
      {
        label: `${name} (${sum(lines.map(({ quantity }) => quantity))})`,
        ids: lines.map(({ card }) => card.id),
      },
    ]),
  );
}
