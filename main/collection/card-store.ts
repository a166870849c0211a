// The cards in a collection. Every change goes through `changeCards`, which makes it one step of Undo.
import type { CollectionView, HeldCard } from '#shared/calls/collection.ts';
import type { CardWords } from '#shared/collection/card-words.ts';
import { copiesIn, detailedCopiesIn, type Holding, type Lot, summarise } from '#shared/collection/holding.ts';
import type { Store } from '../store/store.ts';

/** Null takes the card out. */
export type Changes = [cardId: string, holding: Holding | null][];
type Direction = 'undo' | 'redo';

interface HoldingRow {
  words: string;
  lots: string;
  goal: number;
}

const MOST_STEPS = 200;

export function countsIn(store: Store, collectionId: string): Record<string, number> {
  const rows = store.all<{ id: string; copies: number }>(
    'SELECT card_id AS id, copies FROM collection_cards WHERE collection_id = ? AND copies > 0',
    collectionId,
  );
  return Object.fromEntries(rows.map(({ id, copies }) => [id, copies]));
}

export function viewOf(store: Store, collectionId: string): CollectionView {
  const rows = store.all<Omit<HeldCard, 'words'> & { id: string; words: string }>(
    `SELECT card_id AS id, words, copies, detailed, max(0, goal - copies) AS wanted, summary
     FROM collection_cards WHERE collection_id = ?`,
    collectionId,
  );
  return {
    held: Object.fromEntries(
      rows.map(({ id, words, ...rest }) => [id, { ...rest, words: JSON.parse(words) as CardWords }]),
    ),
    undo: lastStep(store, collectionId, 'undo')?.label ?? null,
    redo: lastStep(store, collectionId, 'redo')?.label ?? null,
  };
}

export function holdingOf(store: Store, collectionId: string, cardId: string): Holding | null {
  const row = store.get<HoldingRow>(
    'SELECT words, lots, goal FROM collection_cards WHERE collection_id = ? AND card_id = ?',
    collectionId,
    cardId,
  );
  return row ? toHolding(row) : null;
}

export function holdingsIn(store: Store, collectionId: string): Map<string, Holding> {
  const rows = store.all<HoldingRow & { id: string }>(
    'SELECT card_id AS id, words, lots, goal FROM collection_cards WHERE collection_id = ?',
    collectionId,
  );
  return new Map(rows.map((row) => [row.id, toHolding(row)]));
}

/** `label` completes `Undo …`: `adding 2 × Athelas`. */
export function changeCards(store: Store, collectionId: string, label: string, changes: Changes): void {
  if (changes.length === 0) return;
  store.run(`DELETE FROM collection_history WHERE collection_id = ? AND direction = 'redo'`, collectionId);
  applyAndRecord(store, collectionId, 'undo', label, changes);
  store.run(
    `DELETE FROM collection_history WHERE id IN
     (SELECT id FROM collection_history WHERE collection_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${MOST_STEPS})`,
    collectionId,
  );
}

/** Returns the step's label, or null if there is no step that way. */
export function takeStep(store: Store, collectionId: string, direction: Direction): string | null {
  const step = lastStep(store, collectionId, direction);
  if (!step) return null;
  const row = store.get<{ holdings: string }>(
    'SELECT holdings FROM collection_history WHERE id = ?',
    step.id,
  );
  store.run('DELETE FROM collection_history WHERE id = ?', step.id);
  const changes = JSON.parse(row?.holdings ?? '[]') as Changes;
  applyAndRecord(store, collectionId, direction === 'undo' ? 'redo' : 'undo', step.label, changes);
  return step.label;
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

function lastStep(
  store: Store,
  collectionId: string,
  direction: Direction,
): { id: number; label: string } | undefined {
  return store.get(
    'SELECT id, label FROM collection_history WHERE collection_id = ? AND direction = ? ORDER BY id DESC LIMIT 1',
    collectionId,
    direction,
  );
}

function applyAndRecord(
  store: Store,
  collectionId: string,
  wayBack: Direction,
  label: string,
  changes: Changes,
): void {
  const before = changes.map(([cardId]) => [cardId, holdingOf(store, collectionId, cardId)]);
  store.run(
    'INSERT INTO collection_history (collection_id, direction, label, holdings) VALUES (?, ?, ?, ?)',
    collectionId,
    wayBack,
    label,
    JSON.stringify(before),
  );
  for (const [cardId, holding] of changes) putHolding(store, collectionId, cardId, holding);
}

function putHolding(store: Store, collectionId: string, cardId: string, holding: Holding | null): void {
  if (!holding || (holding.lots.length === 0 && holding.goal === 0)) {
    store.run('DELETE FROM collection_cards WHERE collection_id = ? AND card_id = ?', collectionId, cardId);
    return;
  }
  const { words, goal, lots } = holding;
  store.run(
    `INSERT OR REPLACE INTO collection_cards (collection_id, card_id, words, goal, copies, detailed, summary, lots)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    collectionId,
    cardId,
    JSON.stringify(words),
    goal,
    copiesIn(lots),
    detailedCopiesIn(lots),
    summarise(lots),
    JSON.stringify(lots),
  );
}

function toHolding({ words, lots, goal }: HoldingRow): Holding {
  return { words: JSON.parse(words) as CardWords, lots: JSON.parse(lots) as Lot[], goal };
}
