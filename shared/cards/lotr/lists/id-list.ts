import type { ProblemLog } from '../../../core/problem.ts';
import { findColumns, readTable } from '../../../core/table.ts';
import type { CardText } from '../card-text.ts';
import type { LotrGame } from '../game.ts';
import type { CardList } from './listed-card.ts';

const COLUMNS = {
  text: ['Game text', 'Text', 'Card text', 'Rules text'],
  lore: ['Lore', 'Flavor text', 'Flavor'],
};

/** Any table with the text of cards and, in whichever column, their collector's numbers. It adds no cards. */
export function readIdList(text: string, bundled: LotrGame, log: ProblemLog): CardList | null {
  const rows = readTable(text, log);
  if (!rows) return null;
  const { columns = {}, body = [] } = findColumns(rows, COLUMNS) ?? {};
  const texts = new Map<string, CardText>();
  for (const { cells, line } of body) {
    const card = cells.filter((cell) => cell.length < 12).flatMap((cell) => bundled.find(cell) ?? [])[0];
    const written = { text: cells[columns.text ?? -1] ?? '', lore: cells[columns.lore ?? -1] ?? '' };
    if (!card)
      log.warn('skipped-card', 'Skipped this row, which has no collector’s number that we know.', line);
    else if (written.text || written.lore) texts.set(card.id, written);
  }
  return texts.size > 0
    ? { texts: [...texts], cards: [], sets: [] }
    : log.error('bad-card-list', 'The list has no card text.');
}
