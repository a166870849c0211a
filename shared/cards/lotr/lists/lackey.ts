import { parseInteger } from '../../../core/numbers.ts';
import type { ProblemLog } from '../../../core/problem.ts';
import { findColumns, readTable, type TableRow } from '../../../core/table.ts';
import { splitLackeyRows } from '../../import/lackey/rows.ts';
import type { LotrCard } from '../card.ts';
import { type ListedCard, toSide } from './listed-card.ts';

const COLUMNS = {
  name: ['Name'],
  image: ['Imagefile'],
  setName: ['Set'],
  side: ['Side'],
  culture: ['Culture'],
  type: ['Type'],
  twilight: ['Twilight', 'Cost'],
  strength: ['Strength'],
  vitality: ['Vitality'],
  resistance: ['Resistance'],
  place: ['Signet/Site#', 'Site'],
  unique: ['Unique'],
  rarity: ['Rarity'],
  lore: ['Lore'],
  text: ['Text', 'Game text'],
};
type Cell = (column: keyof typeof COLUMNS) => string;

/** `LOTR01089`, `LOTR12F01`, `LOTR01001T`: the set, a series that is numbered apart, the number, a variant. */
const PICTURE_NAME = /^LOTR(V\d|\d\d)[A-Z]*(\d*)[A-Z]?$/;
const PATH_LETTERS: Partial<Record<string, string>> = { '': 'Fellowship', T: 'Towers', K: 'King' };

/** The table of cards in a LackeyCCG plugin. */
export function readLackeyList(text: string, log: ProblemLog): ListedCard[] | null {
  const rows = splitRows(text, log);
  if (!rows) return null;
  const table = findColumns(rows, COLUMNS);
  const { name, image, text: gameText } = table?.columns ?? {};
  if (!table || name === undefined || image === undefined || gameText === undefined) {
    return log.error('bad-card-list', 'A Lackey-style list needs the columns Name, Imagefile and Text.');
  }
  return table.body.map(({ cells, line }) => {
    const cell: Cell = (column) => cells[table.columns[column] ?? -1] ?? '';
    return { ...toListed(isShifted(cell) ? shifted(cells, table.columns) : cell), line };
  });
}

/** A spreadsheet may have saved the list with commas or semicolons. */
function splitRows(text: string, log: ProblemLog): TableRow[] | null {
  const hasTabs = text.split('\n', 20).some((line) => /\timage[ _-]?file"?\s*\t|\t"image/i.test(line));
  return hasTabs ? splitLackeyRows(text) : readTable(text, log);
}

/** A few rows of the known list lack a cell among their stats, which puts the card's number where its rarity belongs. */
function isShifted(cell: Cell): boolean {
  return /^\d/.test(cell('rarity')) && cell('text') === '';
}

function shifted(cells: string[], columns: Partial<Record<keyof typeof COLUMNS, number>>): Cell {
  return (column) => {
    const at = columns[column] ?? -1;
    return cells[at >= (columns.place ?? Infinity) ? at - 1 : at] ?? '';
  };
}

function toListed(cell: Cell): ListedCard {
  const lackeyId = cell('image')
    .replace(/\.\w+$/, '')
    .toUpperCase();
  const [, set = '', number = ''] = PICTURE_NAME.exec(lackeyId) ?? [];
  const [title = '', ...subtitle] = cell('name')
    .replace(/ \([A-Z]+\)$/, '')
    .split(', ');
  const side = toSide(cell('side'));
  return {
    text: cell('text'),
    lore: cell('lore'),
    number: parseInteger(number),
    setName: cell('setName'),
    facts: {
      title,
      subtitle: subtitle.join(', '),
      set: set.replace(/^0/, ''),
      rarity: cell('rarity').toUpperCase(),
      gempId: '',
      lackeyId,
      unique: /^(u|1|y|yes|true|x)$/i.test(cell('unique')),
      side,
      culture: side ? cell('culture') : '',
      twilight: parseInteger(cell('twilight')),
      strength: parseInteger(cell('strength')),
      vitality: parseInteger(cell('vitality')),
      resistance: parseInteger(cell('resistance')),
      ...readKind(cell('type'), cell('place')),
    },
  };
}

/** `Companion - Man`, `Ally - Home 3 - Elf`, `Event - Maneuver or Regroup`; and a signet or a site number such as `3T`. */
function readKind(kind: string, place: string): Pick<LotrCard, 'type'> & Partial<LotrCard> {
  const [type = '', ...details] = kind.split(' - ');
  const [, digit, letter = ''] = /^(\d)([TK]?)$/.exec(place) ?? [];
  const siteNumber = parseInteger(digit ?? '');
  const detail = details.findLast((one) => !one.startsWith('Home')) ?? '';
  if (type === 'Site') return { type, siteNumber, block: digit ? (PATH_LETTERS[letter] ?? '') : 'Shadows' };
  if (type === 'Minion') return { type, siteNumber, race: detail };
  if (type === 'Ally') return { type, race: detail, home: digit ? digit + (letter || 'F') : '' };
  if (type === 'Companion') return { type, race: detail, signet: place };
  if (type === 'Event') return { type, phases: detail ? detail.split(' or ') : [] };
  return /^support area$/i.test(detail) ? { type, keywords: ['Support area'] } : { type, itemClass: detail };
}
