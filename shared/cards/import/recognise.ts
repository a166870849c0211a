// Tells the files of card games by their first bytes. Every opened file passes here, so it loads no parser.
import { kindOfCardTable } from '../../core/collection-table.ts';
import { decodeHead } from '../../core/text.ts';
import { sniffRootName } from '../../core/xml/tree.ts';
import { headingKey, isCardHeader } from './headings.ts';

export type GameFileKind = 'own' | 'json' | 'cockatrice' | 'octgn-game' | 'octgn-set' | 'lackey' | 'table';

const HEAD_LINES = 20;
const JSON_LIST = /^\s*(\[|\{[^[]{0,500}"(cards|data)"\s*:\s*\[)\s*\{/;
const JSON_NAME = /"(name|title|card_?name)"\s*:/i;
const JSON_FACT =
  /"(\w*text|supertype|type|type_code|type_line|cost|rarity|set|pack_code|cycle_code|printedTotal|gempName)"\s*:/i;
/** A table with one of these is a deck. */
const DECK_HEADINGS = ['zone', 'section', 'board', 'deck'];

export function kindOfGameFile(bytes: Uint8Array): GameFileKind | null {
  const head = decodeHead(bytes);
  if (/^\s*\{\s*"sideboardCardGame"/.test(head)) return 'own';
  if (/^\s*[[{]/.test(head))
    return JSON_LIST.test(head) && JSON_NAME.test(head) && JSON_FACT.test(head) ? 'json' : null;
  const root = sniffRootName(bytes);
  if (root === 'cockatrice_carddatabase') return 'cockatrice';
  if (root === 'game') return /\boctgnVersion\s*=/i.test(head) ? 'octgn-game' : null;
  if (root === 'set') return /\bgameId\s*=/i.test(head) ? 'octgn-set' : null;
  return root === null && !head.includes('\0') ? kindOfTable(head) : null;
}

export function isLackeyHeader(line: string): boolean {
  const [name = '', , picture = ''] = line.split('\t', 3).map(headingKey);
  return /name|title/.test(name) && /^image ?(file)?(name)?$/.test(picture);
}

function kindOfTable(head: string): 'lackey' | 'table' | null {
  const lines = head.trimStart().split(/[\r\n]+/, HEAD_LINES);
  if (isLackeyHeader(lines[0] ?? '')) return 'lackey';
  const header = lines.map((line) => line.split(/[\t;,]/, 300).map(headingKey)).find(isCardHeader);
  if (!header || header.some((heading) => DECK_HEADINGS.includes(heading))) return null;
  const hasText = header.some((heading) => /text$|^effect/.test(heading));
  // A Lord of the Rings deck may have a row for each copy, and marks its Ring-bearer.
  if (!hasText && /[\t;,]ring.?bearer[\t;,\r\n]/i.test(head)) return null;
  const kind = kindOfCardTable(head);
  // Some games say how many of a card are in the box.
  return kind === null || (kind === 'counted' && hasText) ? 'table' : null;
}
