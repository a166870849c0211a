// Small files in each format, spelled out here rather than made by our writers.
import fs from 'node:fs';
import path from 'node:path';
import { readCardTables } from '#shared/cards/lotr/tables.ts';
import { PROJECT_DIR } from './files.ts';

/** Each entry is [ID, Quantity, Side, Name]. The first is on line 5, and each takes one line. */
export function dck(...entries) {
  const rows = entries.map(
    ([id, quantity, side, name = '']) =>
      `<DeckCard><ID>${id}</ID><Quantity>${quantity}</Quantity><Side>${side}</Side><Name>${name}</Name></DeckCard>\n`,
  );
  return `<?xml version="1.0"?>\n<Deck>\n<DeckNotes />\n<Cards>\n${rows.join('')}</Cards>\n</Deck>\n`;
}

/** A formula to a spreadsheet, an element to a browser, and the end of a string to SQL. */
export const MARKUP = `=<img id="injected" src=x>&amp;');--`;

export function xmlText(text) {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

export function gameXml({
  id = 'orchard',
  title = 'Orchard',
  size = 2,
  language = 'en',
  country = '',
  revision = 1,
} = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<game id="${id}" revision="${revision}" format_version="1" language="${language}" country="${country}">
  <game_title>${title}</game_title>
  <selection_size>${size}</selection_size>
</game>`;
}

/** `cards` is a list of ids, or of [id, title, price]. */
export function expansionXml(
  id,
  cards,
  { game = 'orchard', language = 'en', preference = 10, revision = 1 } = {},
) {
  const rows = cards
    .map((card) => (typeof card === 'string' ? [card, card, '1'] : card))
    .map(
      ([cardId, title, price]) =>
        `  <card id="${cardId}"><title>${title}</title><price>${price}</price></card>\n`,
    );
  return `<?xml version="1.0" encoding="UTF-8"?>
<expansion id="${id}" game_id="${game}" revision="${revision}" format_version="1" language="${language}" country="">
  <preference>${preference}</preference>
  <expansion_title>${id}</expansion_title>
${rows.join('')}</expansion>`;
}

export const ORCHARD = {
  'orchard/en/__game.xml': gameXml(),
  'orchard/en/trees.xml': expansionXml('trees', ['apple', 'pear', 'plum']),
  'orchard/en/bushes.xml': expansionXml('bushes', ['plum', 'currant'], { preference: 20 }),
};

export function plist(root) {
  const value = (item) => {
    if (Array.isArray(item)) return `<array>\n${item.map(value).join('\n')}\n</array>`;
    if (typeof item === 'boolean') return `<${item}/>`;
    if (typeof item === 'number')
      return Number.isInteger(item) ? `<integer>${item}</integer>` : `<real>${item}</real>`;
    if (typeof item === 'string') return `<string>${item}</string>`;
    return `<dict>\n${Object.entries(item)
      .map(([key, inner]) => `<key>${key}</key>${value(inner)}\n`)
      .join('')}</dict>`;
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0">\n${value(root)}\n</plist>\n`;
}

export function modulePlist(ui, calcs = [], info = { name: 'Harbour' }) {
  return plist({ info, ui, calcs });
}

export function lotrCards() {
  const read = (name) => fs.readFileSync(path.join(PROJECT_DIR, 'data/lotr', name), 'utf8');
  return readCardTables({ cards: read('cards.tsv'), errata: read('pc-errata.tsv'), sets: read('sets.tsv') });
}
