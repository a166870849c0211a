import { fold } from '../core/fold.ts';
import { sum } from '../core/numbers.ts';
import { type Card, fullName } from './card.ts';
import type { CardIndex } from './card-index.ts';
import { type Deck, entriesIn } from './deck.ts';
import { checkDeck } from './legality/check.ts';
import { formatFor, legalFormats } from './legality/fit.ts';

/** What a shelf shows of a deck, and searches it by. */
export interface DeckFacts {
  bearer: Card | undefined;
  /** The one with the most cards first. */
  cultures: string[];
  legalIn: string[];
  /** Sentences: what breaks the rules of its format, and each unplaced line. */
  problems: string[];
  /** The name and id of each card, folded. */
  cardNames: string[];
}

const foldedNames = new WeakMap<Card, string>();

export function factsOf(deck: Deck, chosenFormat: string | null, cards: CardIndex): DeckFacts {
  const legal = legalFormats(deck, cards);
  const isFine = chosenFormat === null && legal.length > 0;
  const violations = isFine ? [] : checkDeck(deck, formatFor(deck, chosenFormat, cards), cards);
  return {
    bearer: cards.get(entriesIn(deck, 'ring-bearer')[0]?.id ?? ''),
    cultures: culturesIn(deck, cards),
    legalIn: legal.map(({ name }) => name),
    problems: [...violations.map(({ message }) => message), ...deck.unplaced.map(({ reason }) => reason)],
    cardNames: deck.entries.flatMap(({ id }) => cards.get(id) ?? []).map(foldedName),
  };
}

function culturesIn(deck: Deck, cards: CardIndex): string[] {
  return [...Map.groupBy(deck.entries, ({ id }) => cards.get(id)?.culture ?? '')]
    .map(([culture, entries]) => ({ culture, copies: sum(entries.map(({ quantity }) => quantity)) }))
    .sort((a, b) => b.copies - a.copies)
    .flatMap(({ culture }) => culture || []);
}

function foldedName(card: Card): string {
  const name = foldedNames.get(card) ?? fold(`${fullName(card)} ${card.id}`);
  foldedNames.set(card, name);
  return name;
}
