import { localDay } from '#shared/core/dates.ts';
import { NAMED_SETUP_KIND, SETUP_KIND } from '#shared/randomizer/kinds.ts';
import type { Removable } from '../core/feature.ts';
import { titleOfGame } from './store.ts';

export const setupKind: Removable = {
  kind: SETUP_KIND,
  noun: 'set-up',
  topics: ['draws'],
  titleOf: (store, id) => {
    const row = store.get<{ game_id: string; drawn_at: number }>(
      'SELECT game_id, drawn_at FROM game_history WHERE id = ?',
      id,
    );
    return row && `${titleOfGame(store, row.game_id) ?? row.game_id}, ${localDay(row.drawn_at)}`;
  },
  erase: (store, id) => void store.run('DELETE FROM game_history WHERE id = ?', id),
};

export const namedSetupKind: Removable = {
  kind: NAMED_SETUP_KIND,
  noun: 'named set-up',
  topics: ['draws'],
  titleOf: (store, id) => store.get<{ name: string }>('SELECT name FROM named_setups WHERE id = ?', id)?.name,
  erase: (store, id) => void store.run('DELETE FROM named_setups WHERE id = ?', id),
};
