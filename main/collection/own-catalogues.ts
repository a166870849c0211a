// Catalogues that the user makes, for games that Sideboard does not know.
import { labelOf, type OwnCard, toOwnCatalogue, typedId } from '#shared/collection/card-words.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { fold, freeSlug } from '#shared/core/fold.ts';
import { compareText } from '#shared/core/words.ts';
import type { CatalogueSource } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import { linkItem, unlinkItem } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';
import { renameHeldCard } from './card-store.ts';

interface OwnCatalogue {
  title: string;
  stamp: number;
  isChecklist: number;
}

const CARDS =
  'SELECT id, code, name, set_name AS "set", number, detail, rarity FROM own_cards WHERE catalogue_id = :catalogueId';
const MOST_FOUND = 100;

const lastLoaded = new WeakMap<Store, { stamp: number; catalogue: Catalogue }>();

export const ownCatalogues: CatalogueSource = {
  list: ({ store }) => store.all('SELECT id, title FROM own_catalogues'),
  load: ({ store }, id) => {
    const { title, stamp } = requireOwnCatalogue(store, id);
    const last = lastLoaded.get(store);
    if (last?.stamp === stamp && last.catalogue.id === id) return last.catalogue;
    const catalogue = toOwnCatalogue(id, title, ownCards(store, id));
    lastLoaded.set(store, { stamp, catalogue });
    return catalogue;
  },
};

export function findOwnCatalogue(store: Store, id: string): OwnCatalogue | undefined {
  return store.get('SELECT title, stamp, is_checklist AS isChecklist FROM own_catalogues WHERE id = ?', id);
}

export function hasMoreOwnCards(store: Store, catalogueId: string, than: number): boolean {
  const sql = 'SELECT 1 FROM own_cards WHERE catalogue_id = ? LIMIT 1 OFFSET ?';
  return store.get(sql, catalogueId, than) !== undefined;
}

/** A catalogue of the user's own goes with its last collection. Those in the Bin count. */
export function eraseIfUnused(store: Store, catalogueId: string): void {
  if (store.get('SELECT 1 FROM collections WHERE catalogue_id = ?', catalogueId)) return;
  store.run('DELETE FROM own_catalogues WHERE id = ?', catalogueId);
  unlinkItem(store, 'catalogues', catalogueId);
  store.touch(['catalogues']);
}

export function emptyCatalogue(id: string, title: string): Catalogue {
  return { id, title, sets: [], cards: [], boxes: [] };
}

/** Returns its id, which starts with `own` to keep clear of the ids of games. */
export function createOwnCatalogue(store: Store, title: string): string {
  const id = freeSlug(
    `own ${title}`,
    (taken) => store.get('SELECT 1 FROM own_catalogues WHERE id = ?', taken) !== undefined,
  );
  store.run('INSERT INTO own_catalogues (id, title) VALUES (?, ?)', id, title);
  markChanged(store, id, false);
  linkItem(store, 'catalogues', id, { title });
  store.touch(['catalogues', 'games']);
  return id;
}

/** Sets come in the order in which they were first met, and the cards in a set by number. */
export function ownCards(store: Store, catalogueId: string): OwnCard[] {
  const cards = store.all<OwnCard>(`${CARDS} ORDER BY rowid`, { catalogueId });
  return [...Map.groupBy(cards, ({ set }) => set).values()].flatMap((ofSet) =>
    ofSet.sort((a, b) => compareText(a.number, b.number)),
  );
}

/** Some of the cards that have every word of the query, with those that begin with it among them. */
export function findOwnCards(store: Store, catalogueId: string, query: string): OwnCard[] {
  const start = fold(query);
  if (!start) return [];
  const words = start.split(' ').slice(0, 4);
  const [a = '', b = '', c = '', d = ''] = words.toSorted((first, second) => second.length - first.length);
  const some = (condition: string): string =>
    `SELECT * FROM (SELECT rowid FROM own_cards WHERE catalogue_id = :catalogueId AND ${condition} LIMIT ${MOST_FOUND})`;
  return store.all(
    `${CARDS.replace('catalogue_id', '+catalogue_id')} AND rowid IN (
       ${some('search_key >= :start AND search_key < :start || char(65535)')}
       UNION ${some('instr(search_key, :a) AND instr(search_key, :b) AND instr(search_key, :c) AND instr(search_key, :d)')}
       UNION SELECT rowid FROM own_cards WHERE catalogue_id = :catalogueId AND search_key IS NULL
     )`,
    { catalogueId, start, a, b, c, d },
  );
}

export function putOwnCard(
  store: Store,
  catalogueId: string,
  card: Omit<OwnCard, 'id'> & { id?: string },
  isForChecklist: boolean,
): string {
  const { title } = requireOwnCatalogue(store, catalogueId);
  const { code, name, set, number } = card;
  if (!code && !name && !number) refuse('no-name', 'A card needs a name or a number.');
  const sql = `${CARDS} AND name = :name AND code = :code AND set_name = :set AND number = :number AND id <> :id`;
  if (store.get(sql, { catalogueId, code, name, set, number, id: card.id ?? '' }))
    refuse('card-exists', `${title} has “${labelOf(card)}” already.`);
  // A card that was renamed keeps the id that its first name gave it.
  let id = card.id ?? typedId(card);
  while (card.id === undefined && findOwnCard(store, catalogueId, id)) id += '+';
  saveOwnCards(store, catalogueId, [{ ...card, id }], isForChecklist);
  renameHeldCard(store, catalogueId, id, { code, name, set, number });
  return id;
}

export function findOwnCard(store: Store, catalogueId: string, id: string): OwnCard | undefined {
  return store.get(`${CARDS} AND id = :id`, { catalogueId, id });
}

/** With `isForChecklist`, the catalogue lists more than what is owned from now on, and so shows completion. */
export function saveOwnCards(
  store: Store,
  catalogueId: string,
  cards: readonly OwnCard[],
  isForChecklist: boolean,
): void {
  if (cards.length === 0) return;
  for (const { id, code, name, set, number, detail, rarity } of cards) {
    store.run(
      `INSERT INTO own_cards (catalogue_id, id, code, name, set_name, number, detail, rarity, search_key)
       VALUES (:catalogueId, :id, :code, :name, :set, :number, :detail, :rarity, :key)
       ON CONFLICT DO UPDATE SET
         code = :code, name = :name, set_name = :set, number = :number, detail = :detail, rarity = :rarity, search_key = :key`,
      {
        catalogueId,
        id,
        code,
        name,
        set,
        number,
        detail,
        rarity,
        key: fold(`${name} ${code} ${set} ${number}`),
      },
    );
  }
  markChanged(store, catalogueId, isForChecklist);
}

export function removeOwnCard(store: Store, catalogueId: string, cardId: string): void {
  store.run('DELETE FROM own_cards WHERE catalogue_id = ? AND id = ?', catalogueId, cardId);
  markChanged(store, catalogueId, false);
}

function markChanged(store: Store, id: string, isChecklist: boolean): void {
  const sql =
    'UPDATE own_catalogues SET stamp = random() & 0xffffffff, is_checklist = is_checklist OR ? WHERE id = ?';
  store.run(sql, Number(isChecklist), id);
}

function requireOwnCatalogue(store: Store, id: string): OwnCatalogue {
  return (
    findOwnCatalogue(store, id) ??
    refuse('not-own', `“${id}” is not a catalogue of your own, so its cards cannot be changed.`)
  );
}
