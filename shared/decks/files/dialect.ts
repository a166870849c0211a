import type { Card } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import type { CardNames } from './card-names.ts';
import type { Identified } from './identify.ts';
import type { ListedLine, DeckListing } from './listing.ts';

/** `{}` ends a section without beginning one that tells anything, and `subheading` is one such as Allies. */
export type Heading = { section?: string } | 'subheading';

/** How the lists of one game are written. One is made for each reading. */
export interface Dialect<GameCard extends Card = Card> {
  game: CardGame;
  names: CardNames;
  readHeading(text: string): Heading | null;
  readLine(text: string, line: number, section: string | undefined): ListedLine;
  /** The printing that a line names by more than its name. */
  findById(line: ListedLine): GameCard | undefined;
  /** What a line says of its card beside the name, the weightiest first. */
  hintsOf(line: ListedLine): ((card: Card) => boolean)[];
  /** Which of the cards that a name leaves open fit the rest of the deck. `isExact` if they have the very same name. */
  settler(certain: readonly GameCard[]): (cards: readonly Card[], isExact: boolean) => readonly Card[];
  printingOf(card: GameCard, line: ListedLine): GameCard;
  /** Gives the lines the sections that the list only implies. */
  arrange(lines: Identified<GameCard>[], listing: DeckListing): Identified<GameCard>[];
}

/** Applies each test in turn, unless it would leave nothing. */
export function narrow<T>(
  candidates: readonly T[],
  tests: readonly ((candidate: T) => boolean)[],
): readonly T[] {
  return tests.reduce(
    (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
    candidates,
  );
}
