// Which card each line of a listing means, read as a person would: with an eye on the rest of the deck.
import { type Card, fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { listed } from '../../core/words.ts';
import { type Dialect, narrow } from './dialect.ts';
import type { ListedLine } from './listing.ts';

export interface Identified<GameCard extends Card = Card> {
  listed: ListedLine;
  card?: GameCard;
  /** Why it cannot be placed. There is one wherever there is no card. */
  reason?: string;
  candidates?: string[];
}

export function identify(lines: readonly ListedLine[], dialect: Dialect, log: ProblemLog): Identified[] {
  const { game, names } = dialect;
  const guesses = lines.map((line) => {
    const byId = dialect.findById(line);
    if (byId) return { line, byId, candidates: [byId] };
    const hints = dialect.hintsOf(line);
    const match =
      line.section === 'unplaced'
        ? null
        : names.match(line.text, (card) => hints.every((holds) => holds(card)));
    return { line, match, candidates: narrow(match?.cards ?? [], hints) };
  });

  const settle = dialect.settler(
    guesses.flatMap(({ line, byId, candidates: [only, second] }) =>
      only && !second ? [byId ?? dialect.printingOf(only, line)] : [],
    ),
  );

  return guesses.map(({ line, byId, match, candidates }): Identified => {
    if (byId) return { listed: line, card: byId };
    const fitting = settle(candidates, match?.how === 'exact');
    const [card, second] = fitting;
    if (!card || !match) return { listed: line, reason: unknownReason(line) };
    if (second) {
      const choices = listed(
        fitting.map((one) => label(one, game)),
        4,
      ).replace(/ and (?!.* and )/, ' or ');
      return {
        listed: line,
        reason: `“${line.text}” could be ${choices}.`,
        candidates: fitting.map(({ id }) => id),
      };
    }
    const reading = `“${line.text}” is read as ${label(card, game)}`;
    if (match.how === 'misspelt') log.warn('corrected', `${reading}.`, line.line);
    if (match.how === 'title') log.warn('settled', `${reading}, the only one that fits.`, line.line);
    return { listed: line, card: dialect.printingOf(card, line) };
  });
}

function unknownReason({ text, id, section }: ListedLine): string {
  if (section === 'unplaced') return 'The file lists it outside the deck.';
  return id !== undefined && id === text ? `No card has the id ${id}.` : `No card is called “${text}”.`;
}

export function label(card: Card, game: CardGame): string {
  return game.label(card) ? `${fullName(card)} (${game.label(card)})` : fullName(card);
}
