// Which card each line of a listing means, read as a person would: with an eye on the rest of the deck.
import type { ProblemLog } from '../../core/problem.ts';
import { listed } from '../../core/words.ts';
import { type Card, fullName } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { fitsZone } from '../deck.ts';
import { errataOf, findByAnyId } from './card-ids.ts';
import { CardNames, type NameMatch } from './card-names.ts';
import type { ListedCard } from './listing.ts';

export type Identified = { listed: ListedCard } & ({ card: Card } | { card?: undefined; reason: string });

type Test = (card: Card) => boolean;

/** Looking for a misspelling compares a line with every name, so a long file of something else gets only so many tries. */
const MOST_SPELLING_TRIES = 300;

/** The last set of each block. A deck with a card of some block may have any card up to that block's end. */
const BLOCK_ENDS = [3, 6, 10, 14, 19];

export function identify(lines: readonly ListedCard[], cards: CardIndex, log: ProblemLog): Identified[] {
  const names = CardNames.of(cards);
  let tries = 0;
  const guesses = lines.map((line) => {
    const byId = line.id === undefined ? undefined : findByAnyId(cards, line.id);
    if (byId) return { line, byId, candidates: [byId] };
    const isWorthTrying =
      line.section !== 'unplaced' && (names.isName(line.text) || ++tries <= MOST_SPELLING_TRIES);
    const tests = ownTests(line, cards);
    const match = isWorthTrying ? names.match(line.text, (card) => tests.every((test) => test(card))) : null;
    return { line, match, candidates: narrow(match?.cards ?? [], tests) };
  });

  const certain = guesses.flatMap(({ line, byId, candidates: [only, second] }) =>
    only && !second ? [byId ?? printingFor(only, line, cards)] : [],
  );
  const fromTheRest = testsFromDeck(certain, cards);

  return guesses.map(({ line, byId, match, candidates }): Identified => {
    if (byId) return { listed: line, card: line.isErrata ? (errataOf(cards, byId) ?? byId) : byId };
    const fitting = narrow(candidates, match?.how === 'exact' ? fromTheRest.forTwins : fromTheRest.forAny);
    const [card, second] = fitting;
    if (!card || !match) return { listed: line, reason: unknownReason(line) };
    if (second)
      return {
        listed: line,
        reason: `“${line.text}” could be ${listed(fitting.map(label), 4).replace(/ and (?!.* and )/, ' or ')}.`,
      };
    logGuess(line, card, match, log);
    return { listed: line, card: printingFor(card, line, cards) };
  });
}

/** Applies each test in turn, unless it would leave nothing. */
function narrow(candidates: readonly Card[], tests: readonly Test[]): readonly Card[] {
  return tests.reduce(
    (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
    candidates,
  );
}

function ownTests({ section, siteNumber, set }: ListedCard, cards: CardIndex): Test[] {
  return [
    (card) =>
      section === undefined || section === 'starting' || section === 'unplaced' || fitsZone(card, section),
    (card) =>
      siteNumber === undefined || card.type !== 'Site' || (card.siteNumber ?? siteNumber) === siteNumber,
    (card) => set === undefined || cards.versionsOf(card).some((version) => version.set === set),
  ];
}

/** Twins, which have the very same name, can be told apart by more than a card that lacks its subtitle can. */
function testsFromDeck(certain: readonly Card[], cards: CardIndex): { forAny: Test[]; forTwins: Test[] } {
  const sites = [
    ...Map.groupBy(
      certain.filter(({ block }) => block),
      ({ block }) => block,
    ).values(),
  ];
  const block = sites.sort((a, b) => b.length - a.length)[0]?.[0]?.block;
  const cultures = new Set(certain.map(({ culture }) => culture));
  const sets = new Set(certain.map(({ set }) => set));
  // The Player's Council's sets have no number, and go with any.
  const newest = [...sets].reduce((most, set) => Math.max(most, Number(set) || 0), 0);
  const lastSet = BLOCK_ENDS.find((end) => end >= newest && newest > 0) ?? Infinity;
  const printedIn = (card: Card, test: (set: string) => boolean): boolean =>
    cards.versionsOf(card).some(({ set }) => set !== '0' && test(set));

  const forAny: Test[] = [
    (card) => card.type !== 'Site' || card.block === block,
    (card) => printedIn(card, (set) => Number(set) <= lastSet || sets.has(set)),
    (card) => cultures.has(card.culture),
  ];
  return { forAny, forTwins: [...forAny, (card) => printedIn(card, (set) => sets.has(set))] };
}

function printingFor(card: Card, { set, isErrata }: ListedCard, cards: CardIndex): Card {
  return (
    (isErrata ? errataOf(cards, card) : cards.versionsOf(card).find((version) => version.set === set)) ?? card
  );
}

function logGuess({ text, line }: ListedCard, card: Card, { how }: NameMatch, log: ProblemLog): void {
  if (how === 'misspelt') log.warn('corrected', `“${text}” is read as ${label(card)}.`, line);
  if (how === 'title')
    log.warn('settled', `“${text}” is read as ${label(card)}, the only one that fits.`, line);
}

function unknownReason({ text, id, section }: ListedCard): string {
  if (section === 'unplaced') return 'The file lists it outside the deck.';
  return id !== undefined && id === text ? `No card has the id ${id}.` : `No card is called “${text}”.`;
}

export function label(card: Card): string {
  return `${fullName(card)} (${card.id})`;
}
