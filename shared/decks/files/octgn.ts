// OCTGN's `.o8d`, which names its game and its cards by their GUIDs.
import { fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { readXml } from '../../core/xml/read.ts';
import { attribute, childrenNamed, element, isNamed, textOf } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { layoutOf } from '../layout.ts';
import { cardsInOrder } from '../order.ts';
import type { Dialect } from './dialect.ts';
import { emptyListing, type DeckListing, type NamedDeck, readCount } from './listing.ts';
import { sectionOfZone } from './xml-deck.ts';

export function readO8d(bytes: Uint8Array, dialect: Dialect, log: ProblemLog): DeckListing | null {
  const xml = readXml(bytes, log);
  if (!xml) return null;
  const { root, lineOf } = xml;
  if (!isNamed(root, 'deck') || attribute(root, 'game') === undefined)
    return log.error(
      'not-a-deck',
      'This is not an OCTGN deck, which begins with <deck game="…">.',
      lineOf(root),
    );
  const cards = childrenNamed(root, 'section').flatMap((zone) => {
    const section = sectionOfZone(zone, lineOf(zone), dialect, log);
    return childrenNamed(zone, 'card').map((card) => {
      const id = attribute(card, 'id') || undefined;
      return {
        line: lineOf(card),
        text: textOf(card).trim() || (id ?? ''),
        ...readCount(attribute(card, 'qty')),
        section,
        id,
      };
    });
  });
  return {
    ...emptyListing(),
    notes: childrenNamed(root, 'notes')
      .map(textOf)
      .filter((note) => note.trim()),
    cards,
  };
}

export function writeO8d({ deck }: NamedDeck, game: CardGame): string {
  const sections = layoutOf(game).zones.map(({ id, label, isShared }) => {
    const cards = cardsInOrder(deck, id, game).map(({ card, quantity }) =>
      element('card', fullName(card), { qty: String(quantity), id: game.cell(card, 'code') }),
    );
    return element('section', cards, { name: label, shared: isShared ? 'True' : 'False' });
  });
  return writeXml('<?xml version="1.0" encoding="utf-8" standalone="yes"?>', [
    element('deck', [...sections, element('notes', deck.notes)], {
      game: game.definition.outsideIds.octgn ?? '',
    }),
  ]);
}
