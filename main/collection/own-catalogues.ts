// Catalogues that the user makes, for games that Sideboard does not know.
import { labelOf, type OwnCard, toCatalogueCard, typedId } from '#shared/collection/card-words.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { compareText } from '#shared/core/words.ts';
import type { CatalogueSource } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { renameHeldCard } from './card-store.ts';

export const ownCatalogues: CatalogueSource = {
  list: ({ store }) => store.all('SELECT id, title FROM own_catalogues'),
  load: ({ store }, id) => {
    const cards = ownCards(store, id);
    const sets = [...new Set(cards.map(({ set }) => set))].filter(Boolean);
    return {
      ...emptyCatalogue(id, titleOf(store, id)),
      sets: sets.map((name) => ({ id: name, name })),
      cards: cards.map(toCatalogueCard),
      isOwn: true,
    };
  },
};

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
  return id;
}

/** Sets come in the order in which they were first met, and the cards in a set by number. */
export function ownCards(store: Store, catalogueId: string): OwnCard[] {
  const cards = store.all<OwnCard>(
    'SELECT id, code, name, set_name AS "set", number, detail FROM own_cards WHERE catalogue_id = ? ORDER BY rowid',
    catalogueId,
  );
  return [...Map.groupBy(cards, ({ set }) => set).values()].flatMap((ofSet) =>
    ofSet.sort((a, b) => compareText(a.number, b.number)),
  );
}

export function putOwnCard(
  store: Store,
  catalogueId: string,
  card: Omit<OwnCard, 'id'> & { id?: string },
): string {
  const title = titleOf(store, catalogueId);
  const { code, name, set, number } = card;
  if (!code && !name && !number) refuse('no-name', 'A card needs a name or a number.');
  const others = ownCards(store, catalogueId).filter(({ id }) => id !== card.id);
  if (others.some((other) => typedId(other) === typedId(card)))
    refuse('card-exists', `${title} has “${labelOf(card)}” already.`);
  // A card that was renamed keeps the id that its first name gave it.
  let id = card.id ?? typedId(card);
  while (others.some((other) => other.id === id)) id += '+';
  saveOwnCard(store, catalogueId, { ...card, id });
  renameHeldCard(store, catalogueId, id, { code, name, set, number });
  return id;
}

export function saveOwnCard(
  store: Store,
  catalogueId: string,
  { id, code, name, set, number, detail }: OwnCard,
): void {
  store.run(
    `INSERT INTO own_cards (catalogue_id, id, code, name, set_name, number, detail)
     VALUES (:catalogueId, :id, :code, :name, :set, :number, :detail)
     ON CONFLICT DO UPDATE SET code = :code, name = :name, set_name = :set, number = :number, detail = :detail`,
    { catalogueId, id, code, name, set, number, detail },
  );
}

export function removeOwnCard(store: Store, catalogueId: string, cardId: string): void {
  store.run('DELETE FROM own_cards WHERE catalogue_id = ? AND id = ?', catalogueId, cardId);
}

function titleOf(store: Store, id: string): string {
  const row = store.get<{ title: string }>('SELECT title FROM own_catalogues WHERE id = ?', id);
  return (
    row?.title ?? refuse('not-own', `“${id}” is not a catalogue of your own, so its cards cannot be changed.`)
  );
}
