import type { DeckSummary } from '#shared/calls/deck-list.ts';
import type { Counts } from '#shared/decks/deck.ts';
import type { Store } from '../../store/store.ts';
import { addDeck, IS_KEPT, type StoredDeck } from '../store.ts';

/** Each entry of each deck that is not in the Bin, but for its maybe-pile. */
const ENTRIES = `decks, json_each(decks.content, '$.entries') AS entry
  WHERE ${IS_KEPT} AND entry.value ->> 'zone' <> 'maybe'`;

/** All decks, or those of one game, or the one with this id. */
export function deckSummaries(store: Store, only: { id?: string; cardGameId?: string } = {}): DeckSummary[] {
  return store
    .all<Omit<DeckSummary, 'tags' | 'built'> & { tags: string; built: number }>(
      `SELECT id, name, card_game_id AS cardGameId, built, updated_at AS updatedAt,
         (SELECT json_group_array(tag ORDER BY tag) FROM deck_tags WHERE deck_id = id) AS tags
       FROM decks WHERE (:id IS NULL OR id = :id) AND (:game IS NULL OR card_game_id = :game) AND ${IS_KEPT}`,
      { id: only.id ?? null, game: only.cardGameId ?? null },
    )
    .map((row) => ({ ...row, tags: JSON.parse(row.tags) as string[], built: row.built === 1 }));
}

export function setTag(store: Store, deckId: string, tag: string, on: boolean): void {
  if (on)
    store.run(
      'INSERT OR IGNORE INTO deck_tags (deck_id, tag) SELECT id, ? FROM decks WHERE id = ?',
      tag,
      deckId,
    );
  else store.run('DELETE FROM deck_tags WHERE tag = ? AND deck_id = ?', tag, deckId);
}

export function setBuilt(store: Store, deckId: string, built: boolean): void {
  store.run('UPDATE decks SET built = ? WHERE id = ?', Number(built), deckId);
}

/** The copy has the tags and the format of its model, and no file. */
export function duplicateDeck(store: Store, model: StoredDeck, name: string): void {
  const { id } = addDeck(store, model.cardGameId, name, model.deck);
  store.run(
    'INSERT INTO deck_tags (deck_id, tag) SELECT ?, tag FROM deck_tags WHERE deck_id = ?',
    id,
    model.id,
  );
  store.run(
    'INSERT INTO deck_formats (deck_id, code) SELECT ?, code FROM deck_formats WHERE deck_id = ?',
    id,
    model.id,
  );
}

/** Copies by card id in a game's built decks, but for one. */
export function heldByBuiltDecks(store: Store, cardGameId: string, exceptId: string | null): Counts {
  const rows = store.all<{ card: string; copies: number }>(
    `SELECT entry.value ->> 'id' AS card, sum(max(0, entry.value ->> 'quantity')) AS copies
     FROM ${ENTRIES} AND built AND card_game_id = ? AND decks.id IS NOT ? GROUP BY card`,
    cardGameId,
    exceptId,
  );
  return Object.fromEntries(rows.map(({ card, copies }) => [card, copies]));
}

export function decksHolding(
  store: Store,
  cardGameId: string,
  cardIds: readonly string[],
): { id: string; name: string; copies: number }[] {
  return store.all(
    `SELECT decks.id, name, sum(entry.value ->> 'quantity') AS copies
     FROM ${ENTRIES} AND card_game_id = ? AND entry.value ->> 'id' IN (SELECT value FROM json_each(?))
     GROUP BY decks.id ORDER BY updated_at DESC`,
    cardGameId,
    JSON.stringify(cardIds),
  );
}
