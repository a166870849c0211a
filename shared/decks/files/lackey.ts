// LackeyCCG's `.dek`: XML with one <card> for each copy.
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
import { type Card, fullName } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import type { Zone } from '../deck.ts';
import { cardsInOrder } from '../order.ts';
import type { ListedCard, Listing, NamedDeck } from './listing.ts';
import { readSection } from './sections.ts';

const SUPERZONES: Record<string, Zone[]> = {
  Deck: ['free-peoples', 'shadow'],
  Sites: ['site'],
  Starting: ['ring-bearer', 'ring', 'map'],
};

/** The set names seen in a real file. The others are made in the same way, and are not confirmed. */
const SET_NAMES: Partial<Record<string, string>> = { '1': 'Fellowship', '7': 'ReturnOfTheKing' };

/** Each copy is an element, and a `.dck` may claim any quantity. */
const MOST_COPIES = 999;

export function readDek(bytes: Uint8Array, log: ProblemLog): Listing | null {
  const xml = readXml(bytes, log);
  if (!xml) return null;
  const zones = childrenNamed(xml.root, 'superzone');
  if (zones.length === 0)
    return log.error(
      'not-a-deck',
      'This is not a Lackey deck, which has <superzone> elements.',
      xml.lineOf(xml.root),
    );

  const lines = new Map<string, ListedCard>();
  for (const zone of zones) {
    const section = readSection(attribute(zone, 'name') ?? '');
    for (const card of childrenNamed(zone, 'card')) {
      const [name = card] = childrenNamed(card, 'name');
      const [id, written] = [attribute(name, 'id') || undefined, textOf(name).trim()];
      // Lackey marks a printing after the name, such as (P) for a promo.
      const text = written.replace(/\([A-Z]{1,3}\)$/, '').trimEnd() || (id ?? '');
      const key = JSON.stringify([section, id, written]);
      const line = lines.get(key) ?? {
        line: xml.lineOf(card),
        text,
        id,
        quantity: 0,
        section,
        set: written.endsWith('(P)') ? '0' : undefined,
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
    name: childText(meta, 'title') || undefined,
    notes,
    cards: [...lines.values()],
    statesBearer: false,
  };
}

export function writeDek({ name, deck }: NamedDeck, cards: CardIndex): string {
  const fields = { title: name, author: '', email: '', date: '', game: '', format: '', note: deck.notes };
  const meta = element(
    'meta',
    Object.entries(fields).map(([field, text]) => element(field, text)),
  );
  const zones = Object.entries(SUPERZONES).map(([zoneName, ours]) => {
    const lines = ours.flatMap((zone) => cardsInOrder(deck, zone, cards));
    const copies = lines.flatMap(({ card, quantity }) =>
      Array.from({ length: Math.min(quantity, MOST_COPIES) }, () => cardElement(card, cards)),
    );
    return element('superzone', copies, { name: zoneName });
  });
  // Lackey's files are ISO-8859-1. With everything beyond ASCII as a reference, that holds however the bytes are read.
  return writeXml('<?xml version="1.0" encoding="ISO-8859-1"?>', [
    element('deck', [meta, ...zones], { version: '0.8' }),
  ]).replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0) ?? 0};`);
}

/** Lackey goes by the name, which it spells without accents. */
function cardElement(card: Card, cards: CardIndex): XmlElement {
  const mark = {
    promo: ' (P)',
    tengwar: ' (T)',
    'legends foil': ' (F)',
    masterwork: ' (O)',
    'alternate image': ' (AI)',
    holiday: ' (H)',
  }[card.printing];
  const name =
    fullName(card).normalize('NFD').replace(/\p{M}/gu, '') + (mark ?? (card.set === '0' ? ' (P)' : ''));
  const words = cards
    .setName(card.set)
    .replace(/'/g, '')
    .split(/[^a-z]+/i);
  const set =
    SET_NAMES[card.set] ?? words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  const id = card.lackeyId || cards.get(card.originalId)?.lackeyId;
  return element('card', [element('name', name, id ? { id } : {}), element('set', set)]);
}
