// The <DeckCard> elements that we write for cards the file did not have yet.
import { element, type XmlElement } from '../../core/xml/tree.ts';
import { fullName } from '../../cards/card.ts';
import type { LotrCard } from '../../cards/lotr/card.ts';
import type { UnplacedEntry } from '../deck.ts';
import { type DckZone, SIDES } from './sides.ts';

export function cardElement(card: LotrCard, zone: DckZone, quantity: number): XmlElement {
  const fields = {
    ID: card.collectorInfo,
    Quantity: String(quantity),
    Side: SIDES[zone],
    Name: sdaName(card, zone),
  };
  return deckCard(zone === 'ring-bearer' || zone === 'ring' ? fields : { ...fields, CardType: card.type });
}

export function plainElement({ id, quantity, section, text }: Omit<UnplacedEntry, 'reason'>): XmlElement {
  return deckCard({ ID: id ?? '', Quantity: String(quantity), Side: section, Name: text });
}

function deckCard(fields: Record<string, string>): XmlElement {
  return element(
    'DeckCard',
    Object.entries(fields).map(([name, text]) => element(name, text)),
  );
}

/** SdA's habits: `*` before a unique card, `(RB)` after the Ring-bearer, a site's Shadow number in front. */
function sdaName(card: LotrCard, zone: DckZone): string {
  if (zone === 'site') return `(${card.siteNumber === 1 ? '-' : (card.twilight ?? '-')})${fullName(card)}`;
  return `${card.unique ? '*' : ''}${fullName(card)}${zone === 'ring-bearer' ? ' (RB)' : ''}`;
}
