// Sheets of stand-in cards at true size, nine to a page, with cut marks in the margins.
import type { Card } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { plainText } from '../../cards/markup.ts';
import { element, type XmlElement } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';

export type Paper = keyof typeof PAPERS;

export interface Proxy {
  card: Card;
  quantity: number;
  side: 'front' | 'back';
  /** At a `data:` address, and turned on its side if it is wide. Without it, the proxy is drawn from the card's text. */
  picture: { url: string; isWide: boolean } | undefined;
}

/** In millimetres. */
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const;
const WIDTH = 63;
const HEIGHT = 88;
const ACROSS = 3;
const MARK = 5;

const STYLE = `
  * { box-sizing: border-box; margin: 0 }
  body { color: #000; font: 8.5pt/1.25 sans-serif }
  section { position: relative; overflow: hidden; break-after: page }
  section:last-child { break-after: auto }
  i, article { position: absolute }
  i { border: solid #000; border-width: 0.1mm 0 0 0.1mm }
  article { width: ${WIDTH}mm; height: ${HEIGHT}mm; overflow: hidden }
  img { display: block; width: ${WIDTH}mm; height: ${HEIGHT}mm }
  img.wide { width: ${HEIGHT}mm; height: ${WIDTH}mm; transform: translateY(${HEIGHT}mm) rotate(-90deg); transform-origin: 0 0 }
  article div { position: absolute; inset: 2mm; display: flex; flex-direction: column; gap: 1.5mm; padding: 2mm; border: 0.4mm solid; border-radius: 2mm }
  header { display: flex; justify-content: space-between; gap: 2mm; font: bold 11pt/1.15 serif }
  h2 { font: italic 9pt serif }
  h3 { padding: 1mm 0; border: solid; border-width: 0.2mm 0; font-size: 8pt }
  p { flex: 1; min-height: 0; overflow: hidden; overflow-wrap: anywhere; white-space: pre-line }
  p.long { font-size: 6.5pt }
  footer { font-size: 6.5pt }`;

/** It is built as a tree, so a card's words can only ever be text. */
export function writeProxyPage(
  title: string,
  proxies: readonly Proxy[],
  paper: Paper,
  game: CardGame,
): string {
  const [width, height] = PAPERS[paper];
  const left = (width - ACROSS * WIDTH) / 2;
  const top = (height - ACROSS * HEIGHT) / 2;
  const at = (x: number, y: number): string => `left: ${x.toFixed(2)}mm; top: ${y.toFixed(2)}mm`;
  const marks = Array.from({ length: ACROSS + 1 }, (_, n) => [
    ...[top - MARK - 1, height - top + 1].map((y) => `${at(left + n * WIDTH, y)}; height: ${MARK}mm`),
    ...[left - MARK - 1, width - left + 1].map((x) => `${at(x, top + n * HEIGHT)}; width: ${MARK}mm`),
  ]).flatMap((styles) => styles.map((style) => element('i', ' ', { style })));

  const faces = proxies.flatMap((proxy) => Array<XmlElement>(proxy.quantity).fill(faceOf(proxy, game)));
  const sheets = [...Map.groupBy(faces, (_face, n) => Math.floor(n / ACROSS ** 2)).values()].map((nine) => {
    const cards = nine.map((face, n) =>
      element('article', [face], {
        style: at(left + (n % ACROSS) * WIDTH, top + Math.floor(n / ACROSS) * HEIGHT),
      }),
    );
    return element('section', [...marks, ...cards]);
  });
  // A sheet of the page's very height may be rounded onto a second page.
  const sizes = `@page { size: ${width}mm ${height}mm; margin: 0 } section { width: ${width}mm; height: ${height - 1}mm }`;
  const head = element('head', [
    element('meta', [], { charset: 'utf-8' }),
    element('title', title || ' '),
    element('style', STYLE + sizes),
  ]);
  return writeXml('<!doctype html>', [element('html', [head, element('body', sheets)], { lang: 'en' })]);
}

/** HTML has no empty-element tags but `img`, so what has no words is left out. */
function faceOf({ card, side, picture }: Proxy, game: CardGame): XmlElement {
  if (picture !== undefined) {
    return element('img', [], {
      src: picture.url,
      alt: card.title,
      ...(picture.isWide && { class: 'wide' }),
    });
  }
  const { title, cost, band, detail, traits, stats } = game.face(card);
  // A type line names the type already.
  const kinds = band.split(' · ').filter((kind) => !traits.split(' ').includes(kind));
  const part = (name: string, words: string): XmlElement[] => (words ? [element(name, words)] : []);
  const text = plainText(game.cell(card, side === 'front' ? 'text' : 'backText'));
  return element('div', [
    element('header', [
      element('span', title || ' '),
      ...part('span', game.field('printedCost') ? game.cell(card, 'printedCost') : (cost?.value ?? '')),
    ]),
    ...part('h2', card.subtitle),
    ...part('h3', [...kinds, detail, traits].filter(Boolean).join(' · ')),
    element('p', text || ' ', text.length > 450 ? { class: 'long' } : {}),
    ...part('b', stats.map((stat) => stat.join(' ')).join(' · ')),
    element('footer', [game.label(card), side === 'back' ? 'back' : '', 'proxy'].filter(Boolean).join(' · ')),
  ]);
}
