// How the lists of a game are written when all that we know of it is its data.
import { type Card, fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { nameKey } from '../../cards/name-key.ts';
import { fold } from '../../core/fold.ts';
import { kept } from '../../core/kept.ts';
import { copiesIn } from '../deck.ts';
import { layoutOf, MAYBE, sideboardOf, singular } from '../layout.ts';
import { CardNames } from './card-names.ts';
import { type Dialect, type Heading, narrow } from './dialect.ts';
import type { Identified } from './identify.ts';
import type { ListedLine, DeckListing } from './listing.ts';
import { readPlainLine } from './plain-line.ts';

const MAIN = /^(main(deck|board)?|(draw)?deck(list)?|library)$/;
const SIDE = /^(side(board|deck)?|sb|companion)$/;
const MAYBES = /^(maybe(board|pile)?|considering)$/;
const OF_NO_ZONE = /^(about|totalcard|token|land|spell|other)$/;
const LARGEST_SIDEBOARD = 15;

const setNamesOf = new WeakMap<CardGame, Map<string, string[]>>();
const placesOf = new WeakMap<CardGame, Map<string, Card[]>>();
const codesOf = new WeakMap<CardGame, Map<string, Card[]>>();

export function plainDialect(game: CardGame): Dialect {
  const names = new CardNames(game);
  const { zones, drawZones } = layoutOf(game);
  const byLabel = new Map(zones.map(({ id, label }) => [singular(label), id]));
  const side = sideboardOf(game);
  const typeField = game.field('type');
  const types = new Set((typeField ? game.column(typeField).cells : []).filter(Boolean).map(singular));

  const readHeading = (text: string): Heading | null => {
    const key = singular(text);
    const section = byLabel.get(key);
    if (section !== undefined) return { section };
    if (MAIN.test(key)) return { section: drawZones[0] };
    if (SIDE.test(key)) return { section: side ?? 'unplaced' };
    if (MAYBES.test(key)) return { section: MAYBE.id };
    if (key === 'unplaced') return { section: key };
    return types.has(key) || OF_NO_ZONE.test(key) ? 'subheading' : null;
  };

  /** Of one printing. */
  const testsOf = ({ text, set, number }: ListedLine): ((card: Card) => boolean)[] => {
    const named = set === undefined ? [] : setsCalled(set, game);
    return [
      (card) => set === undefined || named.includes(card.set),
      (card) => number === undefined || numberKey(game.cell(card, 'number')) === numberKey(number),
      (card) => fullName(card) === text,
    ];
  };

  return {
    game,
    names,
    readHeading,
    readLine: (text, line, section) => {
      const { isSideboard, ...read } = readPlainLine(text, names);
      return { ...read, line, section: isSideboard ? (side ?? 'unplaced') : section };
    },
    findById: (line) => {
      const own = game.get(line.id ?? line.text);
      if (own && (line.id !== undefined || !names.isName(line.text))) return own;
      // The set and number tell a card whose name is in another language.
      if (
        line.id === undefined &&
        line.number !== undefined &&
        line.set !== undefined &&
        !names.isName(line.text)
      )
        return printingAt(line.set, line.number, game);
      const coded = line.id === undefined ? [] : cardsWithCode(line.id, game);
      // Cards may share a picture, and so a code; then the name decides.
      const same = coded.filter((card) => nameKey(fullName(card)) === nameKey(line.text));
      return narrow(same.length > 0 || names.isName(line.text) ? same : coded, testsOf(line))[0];
    },
    hintsOf: (line) => {
      const [inSet = () => true, numbered = () => true] = testsOf(line);
      return [
        (card) => line.set === undefined || game.versionsOf(card).some(inSet),
        (card) =>
          line.number === undefined || game.versionsOf(card).some((one) => inSet(one) && numbered(one)),
      ];
    },
    // Other programs go by the name alone, and take the first card that has it.
    settler: () => (cards, isExact) => (isExact ? cards.slice(0, 1) : cards),
    printingOf: (card, line) => narrow(game.versionsOf(card), testsOf(line))[0] ?? card,
    arrange: (lines, listing) =>
      withImpliedSections(
        lines,
        listing,
        zones[0]?.id,
        game.definition.family === 'magic' ? side : undefined,
      ),
  };
}

/** The ids of the sets that have this id, name or abbreviation. */
function setsCalled(written: string, game: CardGame): string[] {
  const byName = kept(setNamesOf, game, () => new Map<string, string[]>());
  return kept(byName, written, () => {
    const key = fold(written);
    return game.sets
      .filter(({ id, name, abbreviation }) =>
        [id, name, abbreviation].some((word) => word && fold(word) === key),
      )
      .map(({ id }) => id);
  });
}

function numberKey(written: string): string {
  return written.toLowerCase().replace(/^0+(?=\d)/, '');
}

function printingAt(set: string, number: string, game: CardGame): Card | undefined {
  const places = kept(placesOf, game, () =>
    Map.groupBy(game.printings, (card) => `${card.set} ${numberKey(game.cell(card, 'number'))}`),
  );
  return setsCalled(set, game).flatMap((id) => places.get(`${id} ${numberKey(number)}`) ?? [])[0];
}

function cardsWithCode(code: string, game: CardGame): Card[] {
  const codes = kept(codesOf, game, () =>
    Map.groupBy(game.printings, (card) => game.cell(card, 'code').toLowerCase()),
  );
  return codes.get(code.toLowerCase()) ?? [];
}

/** Lackey gives its first zone no heading, and Magic Online only leaves a line before the sideboard. */
function withImpliedSections(
  lines: Identified[],
  { sections }: DeckListing,
  first: string | undefined,
  side: string | undefined,
): Identified[] {
  const into =
    (section: string | undefined) =>
    (one: Identified): Identified => ({
      ...one,
      listed: { ...one.listed, section: one.listed.section ?? section },
    });
  if (sections.size > 0) return lines.map(into(first));
  const gaps = lines.flatMap(({ listed }, at) => (listed.isAfterGap && at > 0 ? [at] : []));
  const main = lines.slice(0, gaps[0]);
  const rest = lines.slice(gaps[0]);
  const copies = (some: Identified[]): number => copiesIn(some.map(({ listed }) => listed));
  const isSideboard =
    side !== undefined && gaps.length === 1 && copies(rest) <= LARGEST_SIDEBOARD && copies(main) >= 40;
  return isSideboard ? [...main, ...rest.map(into(side))] : lines;
}
