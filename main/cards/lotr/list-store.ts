import type { CardList } from '#shared/cards/lotr/lists/listed-card.ts';
import type { Additions } from '#shared/cards/lotr/tables.ts';
import { sum } from '#shared/core/numbers.ts';
import { notInBin } from '../../library/bin.ts';
import type { Store } from '../../store/store.ts';

export const CARD_LISTS = 'card-lists';

export interface StoredList {
  id: string;
  name: string;
  origin: string;
  digest: string;
  textCount: number;
  cardCount: number;
}

const SELECT =
  'SELECT id, name, origin, digest, text_count AS textCount, card_count AS cardCount FROM card_lists';
const IN_USE = notInBin(CARD_LISTS, 'card_lists.id');
const CONTENTS = 'card_lists JOIN card_list_contents ON list_id = id';

export function listsIn(store: Store): StoredList[] {
  return store.all(`${SELECT} WHERE ${IN_USE} ORDER BY position`);
}

/** Finds those in the Bin too. */
export function findList(store: Store, by: 'id' | 'origin', value: string): StoredList | undefined {
  return store.get(`${SELECT} WHERE ${by} = ?`, value);
}

/** Changes whenever the lists do. Empty while there are none. */
export function listsEdition(store: Store): string {
  return listsIn(store)
    .map(({ digest }) => digest)
    .join();
}

export function addedCardCount(store: Store): number {
  return sum(listsIn(store).map(({ cardCount }) => cardCount));
}

export function additionsIn(store: Store): Additions[] {
  return store
    .all<{ json: string }>(
      `SELECT additions AS json FROM ${CONTENTS} WHERE ${IN_USE} AND card_count > 0 ORDER BY position`,
    )
    .map(({ json }) => JSON.parse(json) as Additions);
}

/** The JSON of each list's texts, the latest last. */
export function textsIn(store: Store): string[] {
  return store
    .all<{ json: string }>(`SELECT texts AS json FROM ${CONTENTS} WHERE ${IN_USE} ORDER BY position`)
    .map(({ json }) => json);
}

export function sourceOfList(store: Store, id: string): { name: string; source: Uint8Array } | undefined {
  return store.get(`SELECT name, source FROM ${CONTENTS} WHERE id = ?`, id);
}

/** Takes the place of an earlier list with its id, and becomes the latest. */
export function putList(
  store: Store,
  { source, ...file }: Pick<StoredList, 'id' | 'name' | 'origin' | 'digest'> & { source: Uint8Array },
  { texts, ...additions }: CardList,
): void {
  store.run('DELETE FROM card_lists WHERE id = ?', file.id);
  store.run(
    `INSERT INTO card_lists (id, name, origin, digest, text_count, card_count)
     VALUES (:id, :name, :origin, :digest, :textCount, :cardCount)`,
    { ...file, textCount: texts.length, cardCount: additions.cards.length },
  );
  store.run(
    'INSERT INTO card_list_contents (list_id, additions, texts, source) VALUES (?, ?, ?, ?)',
    file.id,
    JSON.stringify(additions),
    JSON.stringify(texts),
    source,
  );
}
