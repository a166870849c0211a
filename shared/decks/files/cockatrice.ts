// Cockatrice's `.cod`.
import { fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { readXml } from '../../core/xml/read.ts';
import { attribute, childrenNamed, childText, element, isNamed, textOf } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { layoutOf } from '../layout.ts';
import { cardsInOrder } from '../order.ts';
import type { Dialect } from './dialect.ts';
import { emptyListing, type DeckListing, type NamedDeck, readCount } from './listing.ts';
import { setCode } from './text-write.ts';
import { sectionOfZone } from './xml-deck.ts';

export function readCod(bytes: Uint8Array, dialect: Dialect, log: ProblemLog): DeckListing | null {
  const xml = readXml(bytes, log);
  if (!xml) return null;
  const { root, lineOf } = xml;
  if (!isNamed(root, 'cockatrice_deck'))
    return log.error(
      'not-a-deck',
      'This is not a Cockatrice deck, which begins with <cockatrice_deck>.',
      lineOf(root),
    );
  const cards = childrenNamed(root, 'zone').flatMap((zone) => {
    const section = sectionOfZone(zone, lineOf(zone), dialect, log);
    return childrenNamed(zone, 'card').map((card) => ({
      line: lineOf(card),
      text: attribute(card, 'name') ?? '',
      ...readCount(attribute(card, 'number')),
      section,
      id: attribute(card, 'uuid') || undefined,
      set: attribute(card, 'setshortname') || undefined,
      number: attribute(card, 'collectornumber') || undefined,
    }));
  });
  const notes = childrenNamed(root, 'comments')
    .map(textOf)
    .filter((note) => note.trim());
  return { ...emptyListing(), name: childText(root, 'deckname') || undefined, notes, cards };
}

/** Cockatrice has a main deck and a sideboard, where its players also keep a commander. */
export function writeCod({ name, deck }: NamedDeck, game: CardGame): string {
  const { zones, drawZones } = layoutOf(game);
  const parts = Map.groupBy(zones, ({ id }) => (drawZones.includes(id) ? 'main' : 'side'));
  const written = [...parts].map(([part, ours]) => {
    const cards = ours
      .flatMap(({ id }) => cardsInOrder(deck, id, game))
      .map(({ card, quantity }) => {
        const printing = { setShortName: setCode(card, game), collectorNumber: game.cell(card, 'number') };
        const known = Object.fromEntries(Object.entries(printing).filter(([, value]) => value));
        return element('card', [], { number: String(quantity), name: fullName(card), ...known });
      });
    return element('zone', cards, { name: part });
  });
  return writeXml('<?xml version="1.0" encoding="UTF-8"?>', [
    element('cockatrice_deck', [element('deckname', name), element('comments', deck.notes), ...written], {
      version: '1',
    }),
  ]);
}
