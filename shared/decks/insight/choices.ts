import { type Card, fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { type Copies, copiesIn } from '../deck.ts';
import { layoutOf, zoneOf } from '../layout.ts';

export interface CardChoice {
  /** With the number of copies: `Any minion (18)`. */
  label: string;
  ids: string[];
}

/** What one can ask the odds of, by name: each card with all its printings, and then whole kinds of card. */
export function choicesIn(pile: readonly Copies[], game: CardGame): Map<string, CardChoice> {
  const layout = layoutOf(game);
  const namings: ((card: Card) => string[])[] = [
    (card) => [fullName(card)],
    (card) => game.values(card, 'type').map((type) => `Any ${type.toLowerCase()}`),
    (card) => game.values(card, 'faction').map((faction) => `Any ${faction} card`),
    (card) => (layout.drawZones.length > 1 ? [`Any ${zoneOf(game, layout.homeZone(card)).label} card`] : []),
    (card) => (game.number(card, 'cost') === null ? [] : [`Any card that costs ${game.cell(card, 'cost')}`]),
  ];
  const named = namings.flatMap((namesOf) =>
    pile.flatMap((line) => namesOf(line.card).map((name) => ({ ...line, name }))),
  );
  return new Map(
    [...Map.groupBy(named, ({ name }) => name)].map(([name, lines]) => [
      name,
      { label: `${name} (${copiesIn(lines)})`, ids: lines.map(({ card }) => card.id) },
    ]),
  );
}
