import type { Card } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { type Copies, type Deck, playedEntries } from '../deck.ts';
import { layoutOf } from '../layout.ts';

export interface ZonedCopies<GameCard extends Card = Card> extends Copies<GameCard> {
  zone: string;
}

/** What the rules need to know of a deck, worked out once for all formats. */
export interface Contents<GameCard extends Card = Card> {
  deck: Deck;
  lines: ZonedCopies<GameCard>[];
  unknownIds: string[];
  /** The lines that one limit on copies counts together. */
  byTitle: ZonedCopies<GameCard>[][];
}

export function contentsOf(deck: Deck, game: CardGame): Contents {
  const layout = layoutOf(game);
  const lines: ZonedCopies[] = [];
  const unknownIds: string[] = [];
  for (const { id, zone, quantity } of playedEntries(deck)) {
    const card = game.get(id);
    if (card) lines.push({ card, zone, quantity });
    else unknownIds.push(id);
  }
  return { deck, lines, unknownIds, byTitle: groupsOf(lines, (card) => layout.copyKey(card)) };
}

/** No zones stand for all. */
export function linesIn<GameCard extends Card>(
  { lines }: Contents<GameCard>,
  zones: readonly string[],
): ZonedCopies<GameCard>[] {
  return zones.length === 0 ? lines : lines.filter(({ zone }) => zones.includes(zone));
}

/** No group is empty. */
export function groupsOf<GameCard extends Card>(
  lines: readonly ZonedCopies<GameCard>[],
  keyOf: (card: GameCard) => unknown,
): ZonedCopies<GameCard>[][] {
  return [...Map.groupBy(lines, ({ card }) => keyOf(card)).values()];
}

export function idsOf(lines: readonly { card: Card }[]): string[] {
  return [...new Set(lines.map(({ card }) => card.id))];
}
