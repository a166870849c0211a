import { type Card, fullName, isErrata } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { isDrawZone, isSingleZone, type Zone, ZONE_NAMES, ZONES } from '../deck.ts';
import { cardsInOrder } from '../order.ts';
import type { NamedDeck } from './listing.ts';

const GEMP_HEADINGS: Partial<Record<Zone, string>> = {
  'ring-bearer': 'Ring-bearer',
  ring: 'Ring',
  site: 'Adventure deck',
  'free-peoples': 'Free Peoples Draw Deck',
  shadow: 'Shadow Draw Deck',
};

/** A list for people. Each card has its id in brackets, so that it reads back as the same printing. */
export function writePlainText({ name, deck }: NamedDeck, cards: CardIndex): string {
  const zones = ZONES.filter((zone) => zone !== 'map' || cardsInOrder(deck, zone, cards).length > 0);
  const blocks = zones.map((zone) =>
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
  return page(
    `Deck: ${name}`,
    [...blocks, ...(unplaced.length > 0 ? [['Unplaced:', ...unplaced].join('\n')] : [])],
    deck.notes,
  );
}

/** The text of Gemp's shared page, which its importer takes too. */
export function writeGempText({ name, deck }: NamedDeck, cards: CardIndex): string {
  const blocks = ZONES.flatMap((zone) => {
    const heading = GEMP_HEADINGS[zone];
    const nameOf = (card: Card): string => fullName(card) + (isErrata(card) ? ' (Errata)' : '');
    return heading ? [block(heading, zone, cardsInOrder(deck, zone, cards), nameOf)] : [];
  });
  return page(name, blocks, deck.notes);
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

function page(title: string, blocks: string[], notes: string): string {
  const [bearer, ring, ...rest] = blocks;
  const parts = [
    title.replace(/\s+/g, ' '),
    [bearer, ring].join('\n'),
    ...rest,
    ...(notes.trim() ? [`Notes\n${notes}`] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
