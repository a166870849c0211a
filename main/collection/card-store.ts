// The cards in a collection.
import type { CardChanges, CollectionView } from '#shared/calls/collection.ts';
import type { CardWords } from '#shared/collection/card-words.ts';
import {
  copiesIn,
  type HeldCard,
  type Holding,
  type Lot,
  type Size,
  toHeldCard,
} from '#shared/collection/holding.ts';
import type { Store } from '../store/store.ts';

/** Null takes the card out. */
export type Changes = Iterable<[cardId: string, holding: Holding | null]>;

interface HoldingRow {
  id: string;
  words: string;
  lots: string;
  goal: number;
}

const HOLDINGS = 'SELECT card_id AS id, words, lots, goal FROM collection_cards WHERE collection_id = ?';

export function countsIn(store: Store, collectionId: string): Record<string, number> {
  const sql =
    'SELECT json_group_object(card_id, copies) AS json FROM collection_cards WHERE collection_id = ? AND copies > 0';
  return JSON.parse(store.get<{ json: string }>(sql, collectionId)?.json ?? '{}') as Record<string, number>;
}

export function sizeOf(store: Store, collectionId: string): Size {
  const sql =
    'SELECT total(copies) AS copies, count(*) AS cards FROM collection_cards WHERE collection_id = ? AND copies > 0';
  return store.get<Size>(sql, collectionId) ?? { copies: 0, cards: 0 };
}

/** The cards that come after the position `after`: all of them, or at most `limit`. */
export function viewOf(store: Store, collectionId: string, after: string, limit?: number): CollectionView {
  const revision = revisionOf(store);
  const rows = store.all<HoldingRow & { position: string }>(
    `SELECT card_id AS id, words, lots, goal, position FROM collection_cards
     WHERE collection_id = ? AND position > ? ORDER BY position LIMIT ?`,
    collectionId,
    after,
    limit ?? -1,
  );
  return {
    held: Object.fromEntries(rows.map((row) => [row.id, toHeldCard(toHolding(row))])),
    next: (rows.length === limit && rows.at(-1)?.position) || null,
    revision,
  };
}

/** Null if so much has changed that the library no longer knows what. */
export function changesSince(store: Store, collectionId: string, since: number): CardChanges | null {
  const revision = revisionOf(store);
  const rows = store.all<{ collectionId: string; id: string }>(
    'SELECT collection_id AS collectionId, card_id AS id FROM collection_changes WHERE revision > ? AND revision <= ?',
    since,
    revision,
  );
  if (rows.length !== revision - since) return null;
  const ids = new Set(rows.flatMap((row) => (row.collectionId === collectionId ? row.id : [])));
  const cards = [...ids].map((id): [string, HeldCard | null] => {
    const holding = holdingOf(store, collectionId, id);
    return [id, holding && toHeldCard(holding)];
  });
  return { revision, cards };
}

export function holdingOf(store: Store, collectionId: string, cardId: string): Holding | null {
  const row = store.get<HoldingRow>(`${HOLDINGS} AND card_id = ?`, collectionId, cardId);
  return row ? toHolding(row) : null;
}

export function holdingsIn(store: Store, collectionId: string): Map<string, Holding> {
  return new Map(store.all<HoldingRow>(HOLDINGS, collectionId).map((row) => [row.id, toHolding(row)]));
}

export function putHoldings(store: Store, collectionId: string, changes: Changes): void {
  for (const [cardId, holding] of changes) {
    if (!holding || (holding.lots.length === 0 && holding.goal === 0)) {
      store.run('DELETE FROM collection_cards WHERE collection_id = ? AND card_id = ?', collectionId, cardId);
      continue;
    }
    const { words, goal, lots } = holding;
    store.run(
      `INSERT INTO collection_cards (collection_id, card_id, words, goal, copies, lots) VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET words = excluded.words, goal = excluded.goal, copies = excluded.copies, lots = excluded.lots`,
      collectionId,
      cardId,
      JSON.stringify(words),
      goal,
      copiesIn(lots),
      JSON.stringify(lots),
    );
  }
}

/** Follows a change to the user's catalogue, in every collection of it. */
export function renameHeldCard(store: Store, catalogueId: string, cardId: string, words: CardWords): void {
  store.run(
    `UPDATE collection_cards SET words = ?
     WHERE card_id = ? AND collection_id IN (SELECT id FROM collections WHERE catalogue_id = ?)`,
    JSON.stringify(words),
    cardId,
    catalogueId,
  );
}

function revisionOf(store: Store): number {
  return (
    store.get<{ last: number | null }>('SELECT max(revision) AS last FROM collection_changes')?.last ?? 0
  );
}

function toHolding({ words, lots, goal }: HoldingRow): Holding {
  return { words: JSON.parse(words) as CardWords, lots: JSON.parse(lots) as Lot[], goal };
}
