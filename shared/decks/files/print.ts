import { element, type XmlElement } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { fullName } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { countIn, type Zone, ZONE_NAMES } from '../deck.ts';
import { cardsInOrder } from '../order.ts';
import type { NamedDeck } from './listing.ts';

const STYLE = `
  body { font: 10pt/1.4 sans-serif; color: #000 }
  h1, h2 { font-family: serif }
  h1 { margin: 0; font-size: 20pt }
  h2 { margin: 12pt 0 3pt; border-bottom: 0.5pt solid; font-size: 12pt; break-after: avoid }
  main { display: grid; grid-template-columns: 1fr 1fr; column-gap: 20pt }
  table { width: 100%; border-collapse: collapse }
  td { padding: 0; vertical-align: top }
  td:first-child { width: 16pt; font-weight: bold }
  td:last-child { padding-left: 6pt; color: #555; text-align: right }
  p { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }`;

/** A deck list as a page to print. It is built as a tree, so a name or a note can only ever be text. */
export function writeDeckPage({ name, deck }: NamedDeck, cards: CardIndex): string {
  const zone = (which: Zone): XmlElement[] => {
    const lines = cardsInOrder(deck, which, cards);
    const rows = lines.map(({ card, quantity }) => [
      which === 'site' ? String(card.siteNumber ?? '') : String(quantity),
      fullName(card),
      card.id,
    ]);
    return section(
      lines.length > 1 ? `${ZONE_NAMES[which]} (${countIn(deck, which)})` : ZONE_NAMES[which],
      rows,
    );
  };
  const unplaced = section(
    'Unplaced',
    deck.unplaced.map(({ quantity, text, id }) => [String(quantity), text, id ?? '']),
  );
  const notes = deck.notes.trim() ? [element('h2', 'Notes'), element('p', deck.notes)] : [];
  const boxes = [
    [...zone('ring-bearer'), ...zone('ring'), ...zone('map'), ...unplaced],
    zone('site'),
    zone('free-peoples'),
    zone('shadow'),
  ];
  const head = element('head', [
    element('meta', [], { charset: 'utf-8' }),
    element('title', name || ' '),
    element('style', STYLE),
  ]);
  // HTML has no empty-element tags, so nothing here may be left without content.
  const main = element(
    'main',
    boxes.map((box) => element('section', box.length > 0 ? box : ' ')),
  );
  return writeXml('<!doctype html>', [
    element('html', [head, element('body', [element('h1', name || ' '), main, ...notes])], { lang: 'en' }),
  ]);
}

function section(heading: string, rows: string[][]): XmlElement[] {
  const table = element(
    'table',
    rows.map((cells) =>
      element(
        'tr',
        cells.map((cell) => element('td', cell || ' ')),
      ),
    ),
  );
  return rows.length > 0 ? [element('h2', heading), table] : [];
}
