import { PLAY_KIND, playScope } from '#shared/library/play.ts';
import type { Removable } from '../core/feature.ts';
import { freeUnusedPictures } from '../library/games/pictures.ts';
import { forgetSteps } from '../library/journal.ts';
import { playedGame, requirePlay } from '../library/plays/store.ts';
import { dropSetting } from '../store/settings.ts';
import { formSetting } from './save.ts';

export const removablePlays: Removable = {
  kind: PLAY_KIND,
  noun: 'play',
  topics: ['plays', 'players'],
  titleOf: (store, id) =>
    store.get<{ title: string }>(
      "SELECT title || ', ' || date AS title FROM play_log p JOIN games g ON g.id = game_id WHERE p.id = ?",
      id,
    )?.title,
  afterRestoring: (store, id) => void playedGame(store, requirePlay(store, id).gameId),
  erase: (store, id) => {
    store.run('DELETE FROM play_log WHERE id = ?', id);
    forgetSteps(store, playScope(id));
    dropSetting(store, formSetting(id));
  },
  freeUnused: freeUnusedPictures,
};
