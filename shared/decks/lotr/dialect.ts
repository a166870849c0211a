import type { Card } from '../../cards/card.ts';
import type { LotrCard } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { CardNames } from '../files/card-names.ts';
import { type Dialect, narrow } from '../files/dialect.ts';
import { type Identified, label } from '../files/identify.ts';
import type { ListedLine, DeckListing } from '../files/listing.ts';
import { errataOf, findByAnyId } from './card-ids.ts';
import { readLotrHeading } from './headings.ts';
import { LOTR_LAYOUT } from './layout.ts';
import { readTypedLine } from './typed-line.ts';

type Test = (card: LotrCard) => boolean;

/** The last set of each block. A deck with a card of some block may have any card up to that block's end. */
const BLOCK_ENDS = [3, 6, 10, 14, 19];

export function lotrDialect(game: LotrGame): Dialect<LotrCard> {
  const names = new CardNames(game);
  const ofAnyCard = (tests: Test[]): ((card: Card) => boolean)[] =>
    tests.map((test) => (card: Card) => test(card as LotrCard));
  const asErrata = (card: LotrCard, line: ListedLine): LotrCard | undefined =>
    line.isErrata ? errataOf(game, card) : undefined;
  return {
    game,
    names,
    readHeading: readLotrHeading,
    readLine: (text, line, section) => readTypedLine(text, { line, section }, names, game),
    findById: (line) => {
      const card = line.id === undefined ? undefined : findByAnyId(game, line.id);
      return card && (asErrata(card, line) ?? card);
    },
    hintsOf: (line) => ofAnyCard(hintsOf(line, game)),
    settler: (certain) => {
      const { forAny, forTwins } = testsFromDeck(certain, game);
      return (cards, isExact) => narrow(cards, ofAnyCard(isExact ? forTwins : forAny));
    },
    printingOf: (card, line) =>
      asErrata(card, line) ?? game.versionsOf(card).find(({ set }) => set === line.set) ?? card,
    arrange: (lines, listing) => withBearer(lines, listing, game),
  };
}

function hintsOf({ section, siteNumber, set }: ListedLine, game: LotrGame): Test[] {
  const zone = LOTR_LAYOUT.zones.find(({ id }) => id === section);
  return [
    (card) => zone === undefined || LOTR_LAYOUT.fits(card, zone.id),
    (card) =>
      siteNumber === undefined || card.type !== 'Site' || (card.siteNumber ?? siteNumber) === siteNumber,
    (card) => set === undefined || game.versionsOf(card).some((version) => version.set === set),
  ];
}

/** Twins, which have the very same name, can be told apart by more than a card that lacks its subtitle can. */
function testsFromDeck(certain: readonly LotrCard[], game: LotrGame): { forAny: Test[]; forTwins: Test[] } {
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
  const printedIn = (card: LotrCard, test: (set: string) => boolean): boolean =>
    game.versionsOf(card).some(({ set }) => set !== '0' && test(set));

  const forAny: Test[] = [
    (card) => card.type !== 'Site' || card.block === block,
    (card) => printedIn(card, (set) => Number(set) <= lastSet || sets.has(set)),
    (card) => cultures.has(card.culture),
  ];
  return { forAny, forTwins: [...forAny, (card) => printedIn(card, (set) => sets.has(set))] };
}

/** In a list that has no place for the Ring-bearer, it is one copy of the first card that can be one. */
function withBearer(
  lines: Identified<LotrCard>[],
  { sections }: DeckListing,
  game: LotrGame,
): Identified<LotrCard>[] {
  const able = lines.filter(
    ({ card, listed }) => card?.ringBearer && listed.section !== 'unplaced' && listed.section !== 'maybe',
  );
  const likely = sections.has('ring-bearer')
    ? undefined
    : (able.find(({ listed }) => listed.section === 'starting') ?? able[0]);
  return lines.flatMap((line): Identified<LotrCard> | Identified<LotrCard>[] => {
    const { card, listed } = line;
    if (!card || listed.quantity < 1 || (line !== likely && listed.section !== 'ring-bearer')) return line;
    if (!card.ringBearer) return { ...line, reason: `${label(card, game)} cannot bear the Ring.` };
    const others = { ...listed, section: undefined, remark: undefined, quantity: listed.quantity - 1 };
    return [
      { card, listed: { ...listed, section: 'ring-bearer', quantity: 1 } },
      ...(others.quantity > 0 ? [{ card, listed: others }] : []),
    ];
  });
}
