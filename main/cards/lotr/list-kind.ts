import type { LibraryItem } from '#shared/calls/library.ts';
import { counted } from '#shared/core/words.ts';
import type { ItemKind } from '../../core/feature.ts';
import { refuse } from '../../core/refusal.ts';
import { unlinkItem } from '../../library/games/items.ts';
import { CARD_LISTS, findList, listsIn, sourceOfList, type StoredList } from './list-store.ts';

export const cardListKind: ItemKind = {
  kind: CARD_LISTS,
  noun: 'card list',
  title: 'Card lists',
  topics: ['card-games', 'card-pictures', 'decks', 'collections'],
  exportsAs: { extension: 'txt' },
  list: ({ store }) => listsIn(store).map(listItem),
  titleOf: (store, id) => findList(store, 'id', id)?.name,
  export: ({ store }, id) => {
    const { name, source } =
      sourceOfList(store, id) ?? refuse('not-found', 'This card list is no longer in the library.');
    return { files: [{ parts: [`${name}.txt`], bytes: source }], problems: [] };
  },
  erase: (store, id) => {
    store.run('DELETE FROM card_lists WHERE id = ?', id);
    unlinkItem(store, CARD_LISTS, id);
  },
};

export function listItem({ id, name, textCount, cardCount }: StoredList): LibraryItem {
  const added = cardCount > 0 ? `, ${counted(cardCount, 'new card')}` : '';
  return {
    kind: CARD_LISTS,
    id,
    title: name,
    detail: `Text for ${counted(textCount, 'printing')}${added}`,
    route: { tool: 'decks', path: [] },
    ownWindow: false,
  };
}
