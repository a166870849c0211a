import { type Problem, warning } from '../../core/problem.ts';
import { listed } from '../../core/words.ts';
import { type Card, fullName, isErrata } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { type Deck, isDrawZone, isSingleZone, type Zone, ZONE_NAMES, ZONES } from '../deck.ts';
import { cardsInOrder } from '../order.ts';
import { GEMP_NAMES } from './gemp-names.ts';
import type { NamedDeck } from './listing.ts';

const GEMP_HEADINGS: Record<Zone, string> = {
  'ring-bearer': 'Ring-bearer',
  ring: 'Ring',
  site: 'Adventure deck',
  'free-peoples': 'Free Peoples Draw Deck',
  shadow: 'Shadow Draw Deck',
  map: 'Map',
};

/** A list for people. Each card has its id in brackets, so that it reads back as the same printing. */
export function writePlainText({ name, deck }: NamedDeck, cards: CardIndex): string {
  const blocks = zonesToWrite(deck, cards).map((zone) =>
    block(
      ZONE_NAMES[zone],
      zone,
      cardsInOrder(deck, zone, cards),
      (card) => `${fullName(card)} (${card.id})`,
    ),
  );
  const unplaced = deck.unplaced.map(
    ({ quantity, text, id }) => `${quantity}x ${text}${id === null ? '' : ` (${id})`}`,
  );
  return `Deck: ${name.replace(/\s+/g, ' ')}\n\n${page([
    ...blocks,
    ...(unplaced.length > 0 ? [['Unplaced:', ...unplaced].join('\n')] : []),
    ...(deck.notes.trim() ? [`Notes\n${deck.notes}`] : []),
  ])}`;
}

/** What Gemp's importer takes. It reads every line as a card, so there is neither a name nor notes. */
export function writeGempText({ deck }: NamedDeck, cards: CardIndex): string {
  const nameOf = (card: Card): string =>
    (GEMP_NAMES[card.originalId] ?? fullName(card)) + (isErrata(card) ? ' (Errata)' : '');
  return page(
    zonesToWrite(deck, cards).map((zone) =>
      block(GEMP_HEADINGS[zone], zone, cardsInOrder(deck, zone, cards), nameOf),
    ),
  );
}

/** What to know before pasting a deck into Gemp. */
export function gempWarnings(deck: Deck, cards: CardIndex): Problem[] {
  const left = deck.notes.trim() ? 'name and notes are' : 'name is';
  const bearers = cardsInOrder(deck, 'free-peoples', cards).filter(({ card }) => card.ringBearer);
  const names = listed(bearers.map(({ card }) => `“${fullName(card)}”`));
  const dropped = `Gemp drops a second possible Ring-bearer from the draw deck. After importing, add ${names} there by hand.`;
  return [
    warning('left-out', `Gemp reads every line as a card, so the deck’s ${left} left out.`),
    ...(bearers.length > 0 ? [warning('second-ring-bearer', dropped)] : []),
  ];
}

function zonesToWrite(deck: Deck, cards: CardIndex): Zone[] {
  return ZONES.filter((zone) => zone !== 'map' || cardsInOrder(deck, zone, cards).length > 0);
}

function block(
  heading: string,
  zone: Zone,
  lines: { card: Card; quantity: number }[],
  nameOf: (card: Card) => string,
): string {
  const names = lines
    .filter(({ quantity }) => quantity > 0)
    .map(({ card, quantity }) => (isDrawZone(zone) ? `${quantity}x ` : '') + nameOf(card));
  return [`${heading}:`, ...names].join(isSingleZone(zone) ? ' ' : '\n');
}

function page([bearer, ring, ...rest]: string[]): string {
  return `${[[bearer, ring].join('\n'), ...rest].join('\n\n')}\n`;
}
