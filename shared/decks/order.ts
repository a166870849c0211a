import { compareText } from '../core/words.ts';
import { type Card, fullName } from './card.ts';
import type { CardIndex } from './card-index.ts';
import { type Deck, entriesIn, type Zone } from './deck.ts';

const TYPE_ORDER = [
  'Companion',
  'Minion',
  'Ally',
  'Follower',
  'Artifact',
  'Possession',
  'Condition',
  'Event',
];

/** A zone as players list it: sites along the path, and characters before the cards that help them. */
export function cardsInOrder(deck: Deck, zone: Zone, cards: CardIndex): { card: Card; quantity: number }[] {
  const lines = entriesIn(deck, zone).flatMap(({ id, quantity }) => {
    const card = cards.get(id);
    return card ? [{ card, quantity }] : [];
  });
  const rank = (card: Card): number =>
    zone === 'site' ? (card.siteNumber ?? 0) : TYPE_ORDER.indexOf(card.type);
  return lines.sort((a, b) => rank(a.card) - rank(b.card) || compareText(fullName(a.card), fullName(b.card)));
}
