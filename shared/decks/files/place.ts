import type { ProblemLog } from '../../core/problem.ts';
import type { Card } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import {
  type Deck,
  type DeckEntry,
  homeZone,
  isDrawZone,
  isSingleZone,
  type Zone,
  ZONE_NAMES,
} from '../deck.ts';
import { type Identified, identify, label } from './identify.ts';
import type { ListedCard, Listing } from './listing.ts';

/** Turns a listing into a deck. Each line ends in a zone or among the unplaced, and each remark in the notes. */
export function placeListing(listing: Listing, cards: CardIndex, log: ProblemLog): Deck {
  const lines = identify(listing.cards, cards, log);
  const bearer = listing.statesBearer ? undefined : likelyBearer(lines);
  const entries = new Map<string, DeckEntry>();
  const filled = new Set<Zone>();
  const unplaced: Deck['unplaced'] = [];
  const notes = [...listing.notes];

  const setAside = (
    { line, text, id, section }: ListedCard,
    quantity: number,
    reason: string,
    card?: Card,
  ): void => {
    if (section !== 'unplaced') log.warn('unplaced', `${reason} It is kept as unplaced.`, line);
    unplaced.push({ id: card?.id ?? id ?? null, text, quantity, section: '', reason });
  };
  const put = (listed: ListedCard, card: Card, zone: Zone, quantity: number): void => {
    const key = `${zone} ${card.id}`;
    const had = entries.get(key)?.quantity ?? 0;
    const room = isDrawZone(zone) ? quantity : had > 0 || (isSingleZone(zone) && filled.has(zone)) ? 0 : 1;
    if (room > 0) entries.set(key, { zone, id: card.id, quantity: had + room });
    filled.add(zone);
    if (room < quantity)
      setAside(
        listed,
        quantity - room,
        `There is no room under ${ZONE_NAMES[zone]} for another ${label(card)}.`,
        card,
      );
  };

  for (const line of lines) {
    const { listed, card } = line;
    const { section, quantity, remark } = listed;
    if (remark) notes.push(`${card?.title ?? listed.text}: ${remark}`);
    if (!card) setAside(listed, quantity, line.reason);
    else if (section === 'unplaced') setAside(listed, quantity, 'The file lists it outside the deck.', card);
    else if (listed.badCount !== undefined)
      setAside(
        listed,
        quantity,
        `The count of ${label(card)} is “${listed.badCount}”, not a whole number.`,
        card,
      );
    else if (quantity < 1) setAside(listed, quantity, `${label(card)} has a count of ${quantity}.`, card);
    else if (section === 'ring-bearer' && !card.ringBearer)
      setAside(listed, quantity, `${label(card)} cannot bear the Ring.`, card);
    else if (section === 'ring-bearer' || line === bearer) {
      put(listed, card, 'ring-bearer', 1);
      if (quantity > 1) put(listed, card, homeZone(card), quantity - 1);
    } else put(listed, card, homeZone(card), quantity);
  }
  return { notes: notes.join('\n'), entries: [...entries.values()], unplaced };
}

function likelyBearer(lines: readonly Identified[]): Identified | undefined {
  const able = lines.filter(({ card, listed }) => card?.ringBearer && listed.section !== 'unplaced');
  return able.find(({ listed }) => listed.section === 'starting') ?? able[0];
}
