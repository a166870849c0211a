import { type Card, fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { element, type XmlElement } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { copiesIn } from '../deck.ts';
import { layoutOf, MAYBE, type Zone } from '../layout.ts';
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
export function writeDeckPage({ name, deck }: NamedDeck, game: CardGame): string {
  const numberOf = (card: Card): string =>
    String((isLotr(game) ? game.get(card.id)?.siteNumber : null) ?? '');
  const zone = ({ id, label, holds }: Zone): XmlElement[] => {
    const lines = cardsInOrder(deck, id, game);
    const rows = lines.map(({ card, quantity }) => [
      holds === 'one-each' ? numberOf(card) : String(quantity),
      fullName(card),
      game.label(card),
    ]);
    return section(lines.length > 1 ? `${label} (${copiesIn(lines)})` : label, rows);
  };
  const unplaced = section(
    'Unplaced',
    deck.unplaced.map(({ quantity, text, id }) => [String(quantity), text, id ?? '']),
  );
  const notes = deck.notes.trim() ? [element('h2', 'Notes'), element('p', deck.notes)] : [];
  const zones = [...layoutOf(game).zones, MAYBE];
  const boxes = [
    [...zones.filter(({ holds }) => holds === 'one').flatMap(zone), ...unplaced],
    ...zones.filter(({ holds }) => holds !== 'one').map(zone),
  ].filter(({ length }) => length > 0);
  const head = element('head', [
    element('meta', [], { charset: 'utf-8' }),
    element('title', name || ' '),
    element('style', STYLE),
  ]);
  // HTML has no empty-element tags, so nothing here may be left without content.
  const main = element('main', boxes.length > 0 ? boxes.map((box) => element('section', box)) : ' ');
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
