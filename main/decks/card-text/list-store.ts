import type { Edition } from '#shared/calls/builder.ts';
import { freeSlug } from '#shared/core/fold.ts';
import type { Additions } from '#shared/decks/card-tables.ts';
import type { CardText } from '#shared/decks/card-text/card-text.ts';
import type { CardList } from '#shared/decks/card-text/read.ts';
import type { Store } from '../../store/store.ts';

export interface StoredList {
  id: string;
  name: string;
  origin: string;
  digest: string;
  textCount: number;
  cardCount: number;
  removedAt: number | null;
}

const SELECT = `SELECT id, name, origin, digest, text_count AS textCount, card_count AS cardCount,
  removed_at AS removedAt FROM card_lists`;
const CONTENTS = 'card_lists JOIN card_list_contents ON list_id = id WHERE removed_at IS NULL';

export function listsIn(store: Store): StoredList[] {
  return store.all(`${SELECT} WHERE removed_at IS NULL ORDER BY position`);
}

/** Finds removed lists too. */
export function findListFrom(store: Store, origin: string): StoredList | undefined {
  return store.get(`${SELECT} WHERE origin = ?`, origin);
}

/** Changes whenever the added cards, or the texts, do. Empty while there are none. */
export function editionOf(store: Store, part: 'cards' | 'texts'): string {
  const lists = listsIn(store).filter((list) => (part === 'cards' ? list.cardCount : list.textCount) > 0);
  return lists.map(({ digest }) => digest).join();
}

/** Null if the caller has the current edition already. */
export function unlessCurrent<T>(
  edition: string,
  have: string | undefined,
  load: () => T,
): Edition<T> | null {
  return edition === have ? null : { edition, content: load() };
}

export function additionsIn(store: Store): Additions[] {
  return store
    .all<{ json: string }>(`SELECT additions AS json FROM ${CONTENTS} AND card_count > 0 ORDER BY position`)
    .map(({ json }) => JSON.parse(json) as Additions);
}

/** Later pairs outrank earlier ones, as a Map takes them. */
export function textsIn(store: Store): [string, CardText][] {
  return store
    .all<{ json: string }>(`SELECT texts AS json FROM ${CONTENTS} ORDER BY position`)
    .flatMap(({ json }) => JSON.parse(json) as [string, CardText][]);
}

export function sourceOfList(store: Store, id: string): { name: string; source: Uint8Array } | undefined {
  return store.get(`SELECT name, source FROM ${CONTENTS} AND id = ?`, id);
}

/** Takes the place of an earlier list from the same origin, and becomes the latest. */
export function putList(
  store: Store,
  { source, ...file }: Pick<StoredList, 'name' | 'origin' | 'digest'> & { source: Uint8Array },
  { texts, ...additions }: CardList,
): StoredList {
  const isTaken = (id: string): boolean =>
    store.get('SELECT 1 FROM card_lists WHERE id = ?', id) !== undefined;
  const id = findListFrom(store, file.origin)?.id ?? freeSlug(file.name, isTaken);
  const list = { ...file, id, textCount: texts.length, cardCount: additions.cards.length };
  store.run('DELETE FROM card_lists WHERE id = ?', id);
  store.run(
    `INSERT INTO card_lists (id, name, origin, digest, text_count, card_count)
     VALUES (:id, :name, :origin, :digest, :textCount, :cardCount)`,
    list,
  );
  store.run(
    'INSERT INTO card_list_contents (list_id, additions, texts, source) VALUES (?, ?, ?, ?)',
    id,
    JSON.stringify(additions),
    JSON.stringify(texts),
    source,
  );
  return { ...list, removedAt: null };
}

export function setListRemoved(store: Store, id: string, removed: boolean): void {
  store.run('UPDATE card_lists SET removed_at = ? WHERE id = ?', removed ? Date.now() : null, id);
}
