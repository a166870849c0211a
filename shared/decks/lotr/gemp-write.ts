import { fullName } from '../../cards/card.ts';
import { isErrata, type LotrCard } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { type Problem, warning } from '../../core/problem.ts';
import { listed } from '../../core/words.ts';
import type { Deck } from '../deck.ts';
import { writeZones, zonesToWrite } from '../files/text-write.ts';
import { cardsInOrder } from '../order.ts';
import { GEMP_NAMES } from './gemp-names.ts';

const HEADINGS: Partial<Record<string, string>> = {
  site: 'Adventure deck',
  'free-peoples': 'Free Peoples Draw Deck',
  shadow: 'Shadow Draw Deck',
};

/** What Gemp's importer takes. It reads every line as a card, so there is neither a name nor notes. */
export function writeGempText(deck: Deck, game: LotrGame): string {
  const nameOf = (card: LotrCard): string =>
    (GEMP_NAMES[card.originalId] ?? fullName(card)) + (isErrata(card) ? ' (Errata)' : '');
  const zones = zonesToWrite(deck, game).map((zone) => ({ ...zone, label: HEADINGS[zone.id] ?? zone.label }));
  return `${writeZones(deck, zones, game, nameOf)}\n`;
}

/** What to know before pasting a deck into Gemp. */
export function gempWarnings(deck: Deck, game: LotrGame): Problem[] {
  const left = deck.notes.trim() ? 'name and notes are' : 'name is';
  const bearers = cardsInOrder(deck, 'free-peoples', game).filter(({ card }) => card.ringBearer);
  const names = listed(bearers.map(({ card }) => `“${fullName(card)}”`));
  const dropped = `Gemp drops a second possible Ring-bearer from the draw deck. After importing, add ${names} there by hand.`;
  return [
    warning('left-out', `Gemp reads every line as a card, so the deck’s ${left} left out.`),
    ...(bearers.length > 0 ? [warning('second-ring-bearer', dropped)] : []),
  ];
}
