// LackeyCCG's `.dek`: XML with one <card> for each copy.
import { type Card, fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { readXml } from '../../core/xml/read.ts';
import {
  attribute,
  childrenNamed,
  childText,
  element,
  textOf,
  type XmlElement,
} from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { layoutOf } from '../layout.ts';
import { lackeyNamesOf, LOTR_SUPERZONES, readLackeyName } from '../lotr/lackey-names.ts';
import { cardsInOrder } from '../order.ts';
import type { Dialect } from './dialect.ts';
import { emptyListing, type ListedLine, type DeckListing, type NamedDeck } from './listing.ts';
import { sectionOfZone } from './xml-deck.ts';

/** Each copy is an element, and a `.dck` may claim any quantity. */
const MOST_COPIES = 999;

export function readDek(bytes: Uint8Array, dialect: Dialect, log: ProblemLog): DeckListing | null {
  const xml = readXml(bytes, log);
  if (!xml) return null;
  const zones = childrenNamed(xml.root, 'superzone');
  if (zones.length === 0)
    return log.error(
      'not-a-deck',
      'This is not a Lackey deck, which has <superzone> elements.',
      xml.lineOf(xml.root),
    );

  const lines = new Map<string, ListedLine>();
  for (const zone of zones) {
    const section = sectionOfZone(zone, xml.lineOf(zone), dialect, log);
    for (const card of childrenNamed(zone, 'card')) {
      const [name = card] = childrenNamed(card, 'name');
      const id = attribute(name, 'id') || undefined;
      const written = textOf(name).trim();
      const { text, set } = isLotr(dialect.game)
        ? readLackeyName(written)
        : { text: written, set: childText(card, 'set') || undefined };
      const key = JSON.stringify([section, id, written, set]);
      const line = lines.get(key) ?? {
        line: xml.lineOf(card),
        text: text || (id ?? ''),
        id,
        quantity: 0,
        section,
        set,
      };
      lines.set(key, { ...line, quantity: line.quantity + 1 });
    }
  }

  const [meta = xml.root] = childrenNamed(xml.root, 'meta');
  const about = ['Author', 'Email', 'Date', 'Format'].flatMap((field) =>
    childText(meta, field) ? [`${field}: ${childText(meta, field) ?? ''}`] : [],
  );
  const notes = [
    ...about,
    ...childrenNamed(meta, 'note')
      .map(textOf)
      .filter((note) => note.trim()),
  ];
  return {
    ...emptyListing(),
    name: childText(meta, 'title') || undefined,
    notes,
    cards: [...lines.values()],
  };
}

export function writeDek({ name, deck }: NamedDeck, game: CardGame): string {
  const { outsideIds, title } = game.definition;
  // What Lackey calls its plugin for the Lord of the Rings TCG is not known.
  const plugin = isLotr(game) ? '' : (outsideIds.lackey ?? title);
  const fields = { title: name, author: '', email: '', date: '', game: plugin, format: '', note: deck.notes };
  const meta = element(
    'meta',
    Object.entries(fields).map(([field, text]) => element(field, text)),
  );
  const superzones = isLotr(game)
    ? Object.entries(LOTR_SUPERZONES)
    : layoutOf(game).zones.map(({ id, label }) => [label, [id]] as const);
  const zones = superzones.map(([zoneName, ours]) => {
    const lines = ours.flatMap((zone) => cardsInOrder(deck, zone, game));
    const copies = lines.flatMap(({ card, quantity }) =>
      Array.from({ length: Math.min(quantity, MOST_COPIES) }, () => cardElement(card, game)),
    );
    return element('superzone', copies, { name: zoneName });
  });
  // Lackey's files are ISO-8859-1. With everything beyond ASCII as a reference, that holds however the bytes are read.
  return writeXml('<?xml version="1.0" encoding="ISO-8859-1"?>', [
    element('deck', [meta, ...zones], { version: '0.8' }),
  ]).replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0) ?? 0};`);
}

/** Lackey's text: `count<TAB>name`, with a heading before each zone but the first. */
export function writeLackeyText({ deck }: NamedDeck, game: CardGame): string {
  const lines = layoutOf(game).zones.flatMap(({ id, label }, at) => {
    const cards = cardsInOrder(deck, id, game).map(({ card, quantity }) => `${quantity}\t${fullName(card)}`);
    return at > 0 && cards.length > 0 ? [`${label}:`, ...cards] : cards;
  });
  return `${lines.join('\n')}\n`;
}

function cardElement(card: Card, game: CardGame): XmlElement {
  const own = isLotr(game) ? game.get(card.id) : undefined;
  const { name, set, id } =
    own && isLotr(game)
      ? lackeyNamesOf(own, game)
      : { name: fullName(card), set: card.set, id: game.cell(card, 'code') };
  return element('card', [element('name', name, id ? { id } : {}), element('set', set)]);
}
