import type { ShelvedDeck } from '#shared/calls/deck-shelf.ts';
import type { Counts } from '#shared/decks/missing.ts';
import type { Store } from '../../store/store.ts';

/** All decks, those in the bin too, or just the one with this id. */
export function shelvedDecks(store: Store, id: string | null = null): ShelvedDeck[] {
  return store
    .all<Pick<ShelvedDeck, 'id' | 'name' | 'updatedAt'> & { tags: string; built: number; inBin: number }>(
      `SELECT id, name, built, removed_at IS NOT NULL AS inBin, updated_at AS updatedAt,
         (SELECT json_group_array(tag ORDER BY tag) FROM deck_tags WHERE deck_id = id) AS tags
       FROM decks WHERE :id IS NULL OR id = :id`,
      { id },
    )
    .map((row) => ({
      ...row,
      tags: JSON.parse(row.tags) as string[],
      built: row.built === 1,
      inBin: row.inBin === 1,
    }));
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

export function chosenFormat(store: Store, deckId: string): string | null {
  return store.get<{ code: string }>('SELECT code FROM deck_formats WHERE deck_id = ?', deckId)?.code ?? null;
}

/** Gives a copy of a deck the tags and the format of its model. */
export function copyLabels(store: Store, from: string, to: string): void {
  store.run('INSERT INTO deck_tags (deck_id, tag) SELECT ?, tag FROM deck_tags WHERE deck_id = ?', to, from);
  store.run(
    'INSERT INTO deck_formats (deck_id, code) SELECT ?, code FROM deck_formats WHERE deck_id = ?',
    to,
    from,
  );
}

/** Copies by card id in the built decks, but for one. */
export function heldByBuiltDecks(store: Store, exceptId: string | null): Counts {
  const rows = store.all<{ card: string; copies: number }>(
    `SELECT entry.value ->> 'id' AS card, sum(max(0, entry.value ->> 'quantity')) AS copies
     FROM decks, json_each(decks.content, '$.entries') AS entry
     WHERE built AND removed_at IS NULL AND decks.id IS NOT ? GROUP BY card`,
    exceptId,
  );
  return Object.fromEntries(rows.map(({ card, copies }) => [card, copies]));
}

export function decksHolding(
  store: Store,
  cardIds: readonly string[],
): { id: string; name: string; copies: number }[] {
  return store.all(
    `SELECT decks.id, name, sum(entry.value ->> 'quantity') AS copies
     FROM decks, json_each(decks.content, '$.entries') AS entry
     WHERE removed_at IS NULL AND entry.value ->> 'id' IN (SELECT value FROM json_each(?))
     GROUP BY decks.id ORDER BY updated_at DESC`,
    JSON.stringify(cardIds),
  );
}
