import type { CardGame } from '../../cards/card-game.ts';
import type { LotrCard } from '../../cards/lotr/card.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { copiesIn, type Deck } from '../deck.ts';
import { fitsZone, zoneOf } from '../layout.ts';
import { lotrViolations } from '../lotr/check.ts';
import { missingCards, spareCopies } from '../missing.ts';
import { type Contents, contentsOf, groupsOf, idsOf } from './contents.ts';
import type { DeckFormat } from './deck-formats.ts';
import { breachesOf } from './rule-check.ts';
import { judgeOf } from './standing.ts';
import type { Violation } from './violation.ts';

/** Every rule that a deck breaks in a format. Its unplaced lines and its maybe-pile are no part of it. */
export function checkDeck(deck: Deck, format: DeckFormat, game: CardGame): Violation[] {
  return [...violationsOf(contentsOf(deck, game), format, game)];
}

/** Lazy, so that a caller who wants only yes or no can stop at the first. */
export function* violationsOf(contents: Contents, format: DeckFormat, game: CardGame): Generator<Violation> {
  if (isLotr(game)) yield* lotrViolations(contents as Contents<LotrCard>, format, game);
  for (const rule of format.rules) yield* breachesOf(rule, contents, game);
  yield* barredCards(contents, format, game);
  yield* misplacedCards(contents, game);
}

function* barredCards({ lines }: Contents, format: DeckFormat, game: CardGame): Generator<Violation> {
  const judge = judgeOf(format, game);
  // The Lord of the Rings TCG has names of its own for the two lists.
  const [banned, restricted] = isLotr(game)
    ? (['x-list', 'r-list'] as const)
    : (['banned', 'restricted'] as const);
  const rules = { 'out-of-set': 'legal-sets', 'not-legal': 'not-legal', banned } as const;
  for (const [standing, group] of Map.groupBy(lines, ({ card }) => judge(card))) {
    if (standing === 'legal') continue;
    if (standing !== 'restricted') yield { rule: rules[standing], cards: idsOf(group) };
    else
      for (const same of groupsOf(group, (card) => card.originalId))
        if (copiesIn(same) > 1) yield { rule: restricted, have: copiesIn(same), cards: idsOf(same) };
  }
}

function* misplacedCards({ deck, lines, unknownIds }: Contents, game: CardGame): Generator<Violation> {
  for (const { card, zone } of lines) {
    if (!fitsZone(game, card, zone) && zoneOf(game, zone).holds !== 'one')
      yield { rule: 'wrong-zone', zone, cards: [card.id] };
  }
  if (unknownIds.length > 0) yield { rule: 'unknown-card', cards: [...new Set(unknownIds)] };
  const unopened = deck.pool ? missingCards(deck, spareCopies(deck.pool.counts, {}, game), game) : [];
  if (unopened.length > 0) yield { rule: 'sealed-pool', cards: idsOf(unopened) };
}
