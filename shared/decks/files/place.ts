import type { Card } from '../../cards/card.ts';
import type { ProblemLog } from '../../core/problem.ts';
import type { Deck, DeckEntry } from '../deck.ts';
import { fitsZone, layoutOf, zoneOf } from '../layout.ts';
import type { Dialect } from './dialect.ts';
import { identify, label } from './identify.ts';
import type { ListedLine, DeckListing } from './listing.ts';

/** Turns a listing into a deck. Each line ends in a zone or among the unplaced, and each remark in the notes. */
export function placeListing(listing: DeckListing, dialect: Dialect, log: ProblemLog): Deck {
  const { game } = dialect;
  const layout = layoutOf(game);
  const entries = new Map<string, DeckEntry>();
  const filled = new Set<string>();
  const unplaced: Deck['unplaced'] = [];
  const notes = [...listing.notes];

  const setAside = (
    { line, text, id, section = '', quantity }: ListedLine,
    reason: string,
    card?: Card,
    candidates?: string[],
  ): void => {
    if (section !== 'unplaced') log.warn('unplaced', `${reason} It is kept as unplaced.`, line);
    // Where the card alone says where it goes, the section tells nothing.
    const isChoice = section !== 'unplaced' && layout.drawZones.length === 1;
    unplaced.push({
      id: card?.id ?? id ?? null,
      text,
      quantity,
      section: isChoice ? section : '',
      reason,
      ...(candidates && { candidates }),
    });
  };
  const put = (listed: ListedLine, card: Card): void => {
    const { section = '', quantity } = listed;
    const zone = zoneOf(game, fitsZone(game, card, section) ? section : layout.homeZone(card));
    const key = `${zone.id} ${card.id}`;
    const had = entries.get(key)?.quantity ?? 0;
    const isFull = had > 0 || (zone.holds === 'one' && filled.has(zone.id));
    const room = zone.holds === 'copies' ? quantity : Number(!isFull);
    if (room > 0) entries.set(key, { zone: zone.id, id: card.id, quantity: had + room });
    filled.add(zone.id);
    if (room < quantity) {
      const reason = `There is no room under ${zone.label} for another ${label(card, game)}.`;
      setAside({ ...listed, quantity: quantity - room }, reason, card);
    }
  };

  for (const { listed, card, reason, candidates } of dialect.arrange(
    identify(listing.cards, dialect, log),
    listing,
  )) {
    const { section, quantity, remark, badCount } = listed;
    if (remark) notes.push(`${card?.title ?? listed.text}: ${remark}`);
    if (!card || reason) setAside(listed, reason ?? '', card, candidates);
    else if (section === 'unplaced') setAside(listed, 'The file lists it outside the deck.', card);
    else if (badCount !== undefined)
      setAside(listed, `The count of ${label(card, game)} is “${badCount}”, not a whole number.`, card);
    else if (quantity < 1) setAside(listed, `${label(card, game)} has a count of ${quantity}.`, card);
    else put(listed, card);
  }
  return { notes: notes.join('\n'), entries: [...entries.values()], unplaced };
}
