import type { Store } from '../../store/store.ts';

/**
 * Points every foreign key from one game or player to another, so that a tool's own tables follow a merge.
 * A row stays where it is if moving it would break a unique key.
 */
export function moveReferences(
  store: Store,
  table: 'games' | 'players',
  fromId: string,
  intoId: string,
): void {
  const references = store.all<{ holder: string; column: string }>(
    `SELECT t.name AS holder, k."from" AS "column" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
     WHERE t.type = 'table' AND k."table" = ?`,
    table,
  );
  for (const { holder, column } of references)
    store.run(`UPDATE OR IGNORE "${holder}" SET "${column}" = ? WHERE "${column}" = ?`, intoId, fromId);
}
