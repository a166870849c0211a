import { counted, listed } from '../../core/words.ts';
import type { CardIndex } from '../card-index.ts';
import { type Deck, fitsZone, isSingleZone, ZONE_NAMES } from '../deck.ts';
import { type Contents, contentsOf, copiesIn, fault, groupsOf, namesOf } from './contents.ts';
import type { DeckFormat } from './formats.ts';
import { type CardPool, poolOf, type Standing } from './pool.ts';
import { siteFaults } from './sites.ts';
import type { Fault, Rule, Violation } from './violation.ts';

export type { Violation } from './violation.ts';

const BARRED: Partial<Record<Standing, [Rule, (format: string) => string]>> = {
  'out-of-set': ['legal-sets', (format) => `Not in the sets of ${format}`],
  banned: ['x-list', (format) => `On the X-list of ${format}`],
  'needs-errata': ['errata', (format) => `${format} allows only the errata version of`],
  'errata-not-used': ['errata', (format) => `${format} does not use the errata version of`],
};

/** Every rule that a deck breaks in a format. Its unplaced lines are no part of it. */
export function checkDeck(deck: Deck, format: DeckFormat, cards: CardIndex): Violation[] {
  return [...faultsOf(contentsOf(deck, cards), format, cards)].map(({ rule, word, cards: ids }) => ({
    rule,
    message: word(),
    cards: [...new Set(ids)],
  }));
}

/** Lazy, so that a caller who wants only yes or no can stop at the first. */
export function* faultsOf(contents: Contents, format: DeckFormat, cards: CardIndex): Generator<Fault> {
  yield* singleCardFaults(contents, format);
  yield* siteFaults(contents, format);
  yield* drawDeckFaults(contents, format);
  yield* copyFaults(contents, format);
  yield* poolFaults(contents, format, poolOf(format, cards));
  yield* placementFaults(contents);
}

function* singleCardFaults({ zones }: Contents, format: DeckFormat): Generator<Fault> {
  for (const zone of ['ring-bearer', 'ring', 'map'] as const) {
    const [lines, name] = [zones[zone], ZONE_NAMES[zone]];
    const count = copiesIn(lines);
    if (zone === 'map' && !format.requiresMap) {
      if (count > 0) yield fault(zone, lines, () => `${format.name} is played without a Map.`);
    } else if (count === 0) yield fault(zone, [], () => `The deck has no ${name}.`);
    else if (count > 1)
      yield fault(zone, lines, () => `The deck has ${counted(count, name)}, and may have only one.`);
    else if (!lines.every(({ card }) => fitsZone(card, zone))) {
      yield fault(zone, lines, () => `${namesOf(lines)} cannot be the ${name}.`);
    }
  }
}

function* drawDeckFaults({ zones }: Contents, { minDrawDeck, equalSides }: DeckFormat): Generator<Fault> {
  const [free, shadow] = [copiesIn(zones['free-peoples']), copiesIn(zones.shadow)];
  if (free + shadow < minDrawDeck) {
    yield fault(
      'deck-size',
      [],
      () => `The draw deck has ${counted(free + shadow, 'card')}, and needs at least ${minDrawDeck}.`,
    );
  }
  if (equalSides && free !== shadow) {
    yield fault(
      'equal-sides',
      [],
      () => `The sides must be equal, but there are ${free} Free Peoples and ${shadow} Shadow cards.`,
    );
  }
}

function* copyFaults({ repeatedTitles }: Contents, { maxPerTitle }: DeckFormat): Generator<Fault> {
  for (const { lines, copies } of repeatedTitles) {
    if (copies <= maxPerTitle) continue;
    yield fault('copies', lines, () => {
      const bearer = lines.some(({ zone }) => zone === 'ring-bearer') ? ', counting the Ring-bearer' : '';
      return `There are ${copies} cards titled ${lines[0]?.card.title}${bearer}; the limit is ${maxPerTitle}.`;
    });
  }
}

function* poolFaults({ lines }: Contents, { name }: DeckFormat, pool: CardPool): Generator<Fault> {
  const doubtful = lines.filter(({ card }) => pool.standing(card) !== 'legal');
  for (const [standing, group] of Map.groupBy(doubtful, ({ card }) => pool.standing(card))) {
    const barred = BARRED[standing];
    if (barred) {
      const [rule, lead] = barred;
      yield fault(rule, group, () => `${lead(name)}: ${namesOf(group)}.`);
      continue;
    }
    for (const same of groupsOf(group, (card) => card.originalId)) {
      if (copiesIn(same) === 1) continue;
      yield fault(
        'r-list',
        same,
        () => `${namesOf(same)} is on the R-list of ${name}: one copy, not ${copiesIn(same)}.`,
      );
    }
  }
}

function* placementFaults({ lines, unknownIds }: Contents): Generator<Fault> {
  for (const line of lines) {
    if (isSingleZone(line.zone) || fitsZone(line.card, line.zone)) continue;
    yield fault(
      'wrong-zone',
      [line],
      () => `${namesOf([line])} does not belong under ${ZONE_NAMES[line.zone]}.`,
    );
  }
  if (unknownIds.length > 0) {
    yield {
      rule: 'unknown-card',
      cards: unknownIds,
      word: () => `Not in the catalogue: ${listed(unknownIds)}.`,
    };
  }
}
