import type { LotrGame } from '../../cards/lotr/game.ts';
import { readFactTable } from '../../core/facts.ts';
import { slug } from '../../core/fold.ts';
import { EMPTY_DECK } from '../deck.ts';
import { applyEdit } from '../edit.ts';
import type { Starter } from '../starters.ts';
import { LOTR_LAYOUT } from './layout.ts';

/** The official starter lists. Most are known twice: as the 60 fixed cards of the box, and as Gemp's larger list. */
export function readLotrStarters(table: string, game: LotrGame): Starter[] {
  const starters = new Map<string, Starter>();
  for (const row of readFactTable(table)) {
    const edition = row('edition') === 'gemp' ? 'Gemp' : 'box';
    const id = slug(`${row('set')} ${row('deck')} ${edition}`);
    const starter = starters.get(id) ?? { id, name: row('deck'), set: row('set'), edition, deck: EMPTY_DECK };
    const card = game.get(row('id'));
    if (!card) throw new Error(`The starter list ${id} has the unknown card ${row('id')}`);
    const zone = row('zone') === 'ring-bearer' ? 'ring-bearer' : LOTR_LAYOUT.homeZone(card);
    const edit = { kind: 'add', zone, id: card.id, copies: Number(row('quantity')) } as const;
    starters.set(id, { ...starter, deck: applyEdit(starter.deck, edit, game) });
  }
  return [...starters.values()];
}
