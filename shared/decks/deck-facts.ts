import { type Card, fullName } from '../cards/card.ts';
import type { CardGame } from '../cards/card-game.ts';
import { isLotr } from '../cards/lotr/game.ts';
import { fold } from '../core/fold.ts';
import { kept } from '../core/kept.ts';
import { type Deck, deckSize, entriesIn, playedEntries } from './deck.ts';
import { drawDeck } from './insight/draw-deck.ts';
import { sharesBy } from './insight/stats.ts';
import { layoutOf } from './layout.ts';
import { checkDeck } from './legality/check.ts';
import { formatFor, legalFormats } from './legality/fit.ts';
import type { DeckFormat } from './legality/deck-formats.ts';
import { wordViolation } from './legality/wording.ts';

/** What the list of decks shows of one, and searches it by. */
export interface DeckFacts {
  /** Its Ring-bearer, commander or the like. */
  lead: Card | undefined;
  /** Its cultures, colours or the like. The one with the most cards first. */
  factions: { label: string; tone: string }[];
  size: number;
  legalIn: string[];
  /** Sentences: what breaks the rules of its format, and each unplaced line. */
  problems: string[];
  /** The name and id of each card, folded. */
  cardNames: string[];
}

const foldedNames = new WeakMap<Card, string>();

export function factsOf(
  deck: Deck,
  chosenFormat: string | null,
  formats: readonly DeckFormat[],
  game: CardGame,
): DeckFacts {
  const legal = legalFormats(deck, formats, game);
  const format =
    (chosenFormat === null ? legal[0] : undefined) ?? formatFor(deck, chosenFormat, formats, game);
  const violations = legal.includes(format) ? [] : checkDeck(deck, format, game);
  const lines = playedEntries(deck).flatMap(({ id, quantity }) => {
    const card = game.get(id);
    return card ? [{ card, quantity }] : [];
  });
  return {
    lead: game.get(entriesIn(deck, layoutOf(game).leadZone ?? '')[0]?.id ?? ''),
    factions: sharesBy(
      isLotr(game) ? lines : drawDeck(deck, [], game),
      game.field('faction') ?? 'type',
      game,
    ),
    size: deckSize(deck, game.id),
    legalIn: legal.map(({ name }) => name),
    problems: [
      ...violations.map((violation) => wordViolation(violation, format, game)),
      ...deck.unplaced.map(({ reason }) => reason),
    ],
    cardNames: lines.map(({ card }) =>
      kept(foldedNames, card, () => fold(`${fullName(card)} ${game.label(card)}`)),
    ),
  };
}
