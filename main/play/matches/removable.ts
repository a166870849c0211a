import type { Removable } from '../../core/feature.ts';

export const removableMatches: Removable = {
  kind: 'matches',
  noun: 'match',
  topics: ['matches'],
  titleOf: (store, id) =>
    store.get<{ title: string }>(
      "SELECT editions ->> '$[#-1].title' AS title FROM matches m JOIN package_copies c ON c.id = copy_id WHERE m.id = ?",
      id,
    )?.title,
  erase: (store, id) => void store.run('DELETE FROM matches WHERE id = ?', id),
};
