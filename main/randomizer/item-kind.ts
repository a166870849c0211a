import { placeOf } from '#shared/randomizer/game-file.ts';
import { PACK_KIND } from '#shared/randomizer/kinds.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import type { ItemKind } from '../core/feature.ts';
import { unlinkItem } from '../library/games/items.ts';
import { gameItem, loadGames } from './games.ts';
import { droppedPlaces, filesOfGame, markExported, titleOfGame } from './store.ts';

export const packKind: ItemKind = {
  kind: PACK_KIND,
  noun: 'randomizer game',
  title: 'Games',
  heading: 'Randomizer games',
  topics: ['randomizer-games'],
  exportsAs: 'folder',
  titleOf: titleOfGame,
  erase: (store, id) => {
    store.run('DELETE FROM randomizer_games WHERE id = ?', id);
    unlinkItem(store, PACK_KIND, id);
  },
  list: (context) => loadGames(context).map(gameItem),
  export: ({ store }, id, { strict }) => {
    const stored = filesOfGame(store, id);
    // So that the next edit raises the revision again. The export itself is good even if this fails.
    if (stored.some(({ isEdited }) => isEdited))
      store.write([], () => markExported(store, id)).catch(console.error);
    const files = stored.map(({ content, original }) => ({
      parts: placeOf(content),
      bytes: strict ? writeGameFile(content, { strict }) : original,
    }));
    return { files, problems: [], obsolete: droppedPlaces(store, id) };
  },
};
