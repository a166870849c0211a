import type { Topic } from '#shared/calls/events.ts';
import type { LibraryItem } from '#shared/calls/library.ts';
import { counted } from '#shared/core/words.ts';
import type { ItemKind } from '../../core/feature.ts';
import { refuse } from '../../core/refusal.ts';
import { listsIn, setListRemoved, sourceOfList, type StoredList } from './list-store.ts';

/** A list's new cards can change what a deck holds. */
export const LIST_TOPICS: Topic[] = ['cards', 'decks'];

export const cardListShelf: ItemKind = {
  kind: 'card-lists',
  title: 'Card lists',
  noun: 'card list',
  topics: [],
  titleOf: () => undefined,
  erase: () => undefined,
  exportsAs: { extension: 'txt' },
  list: ({ store }) => listsIn(store).map(listItem),
  export: ({ store }, id) => {
    const { name, source } =
      sourceOfList(store, id) ?? refuse('not-found', 'This card list is no longer in the library.');
    return { files: [{ parts: [`${name}.txt`], bytes: source }], problems: [] };
  },
  setRemoved: ({ store }, id, removed) => store.write(LIST_TOPICS, () => setListRemoved(store, id, removed)),
};

export function listItem({ id, name, textCount, cardCount }: StoredList): LibraryItem {
  const added = cardCount > 0 ? `, ${counted(cardCount, 'new card')}` : '';
  return {
    kind: cardListShelf.kind,
    id,
    title: name,
    detail: `Text for ${counted(textCount, 'printing')}${added}`,
    route: { tool: 'decks', path: [] },
    ownWindow: false,
  };
}
