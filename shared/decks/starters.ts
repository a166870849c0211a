import { readFactTable } from '../core/facts.ts';
import { slug } from '../core/fold.ts';
import type { CardIndex } from './card-index.ts';
import { type Deck, EMPTY_DECK, homeZone } from './deck.ts';
import { applyEdit } from './edit.ts';

/** One of the official starter lists. */
export interface Starter {
  id: string;
  name: string;
  set: string;
  /** Most starters are known in two lists: the 60 fixed cards of the box, and Gemp's larger one. */
  edition: 'box' | 'Gemp';
  deck: Deck;
}

export function readStarters(table: string, cards: CardIndex): Starter[] {
  const starters = new Map<string, Starter>();
  for (const row of readFactTable(table)) {
    const edition = row('edition') === 'gemp' ? 'Gemp' : 'box';
    const id = slug(`${row('set')} ${row('deck')} ${edition}`);
    const starter = starters.get(id) ?? { id, name: row('deck'), set: row('set'), edition, deck: EMPTY_DECK };
    const card = cards.get(row('id'));
    if (!card) throw new Error(`The starter list ${id} has the unknown card ${row('id')}`);
    const zone = row('zone') === 'ring-bearer' ? 'ring-bearer' : homeZone(card);
    const edit = { kind: 'add', zone, id: card.id, copies: Number(row('quantity')) } as const;
    starters.set(id, { ...starter, deck: applyEdit(starter.deck, edit, cards) });
  }
  return [...starters.values()];
}
