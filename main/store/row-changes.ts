// Recorded changes: how they are taken back, joined and stored.
import { codeOf } from '../core/refusal.ts';
import type { Columns, RowChange } from './recorder.ts';
import type { Store } from './store.ts';

/** Takes changes back, from the last to the first. */
export function revert(store: Store, changes: readonly RowChange[]): void {
  for (const { table, key, row, set } of changes.toReversed()) {
    const where = `WHERE ${assignments(key).join(' AND ')}`;
    if (row) putRow(store, table, key, row);
    else if (set) {
      const sql = `UPDATE ${table} SET ${assignments(set).join(', ')} ${where}`;
      store.run(sql, ...Object.values(set), ...Object.values(key));
    } else deleteUnlessNeeded(store, `DELETE FROM ${table} ${where}`, key);
  }
}

/** Both in one list, without the later changes that taking back the earlier ones would overwrite. */
export function joinChanges(earlier: readonly RowChange[], later: readonly RowChange[]): RowChange[] {
  const rowOf = ({ table, key }: RowChange): string => JSON.stringify([table, key]);
  const byRow = Map.groupBy(earlier, rowOf);
  const isCovered = (change: RowChange): boolean =>
    (byRow.get(rowOf(change)) ?? []).some(
      ({ set }) => !set || (change.set && Object.keys(change.set).every((column) => column in set)),
    );
  return [...earlier, ...later.filter((change) => !isCovered(change))];
}

export function formatChanges(changes: readonly RowChange[]): string {
  const pack = (value: unknown): unknown =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value;
  return JSON.stringify(changes.map((change) => mapValues(change, pack)));
}

export function parseChanges(json: string): RowChange[] {
  const unpack = (value: unknown): unknown =>
    typeof value === 'object' && value ? Buffer.from((value as { base64: string }).base64, 'base64') : value;
  return (JSON.parse(json) as RowChange[]).map((change) => mapValues(change, unpack));
}

function mapValues({ row, set, ...rest }: RowChange, convert: (value: unknown) => unknown): RowChange {
  const map = (columns: Columns): Columns =>
    Object.fromEntries(Object.entries(columns).map(([name, value]) => [name, convert(value)])) as Columns;
  return { ...rest, ...(row && { row: map(row) }), ...(set && { set: map(set) }) };
}

function putRow(store: Store, table: string, key: Columns, row: Columns): void {
  const all = { ...key, ...row };
  const update = quoted(row).map((name) => `${name} = excluded.${name}`);
  store.run(
    `INSERT INTO ${table} (${quoted(all).join(', ')}) VALUES (${quoted(all).fill('?').join(', ')})
     ON CONFLICT (${quoted(key).join(', ')}) DO ${update.length > 0 ? `UPDATE SET ${update.join(', ')}` : 'NOTHING'}`,
    ...Object.values(all),
  );
}

/** A row that something else has come to refer to stays, such as a player who has played again since. */
function deleteUnlessNeeded(store: Store, sql: string, key: Columns): void {
  try {
    store.run(sql, ...Object.values(key));
  } catch (failure) {
    if (codeOf(failure) !== 'SQLITE_CONSTRAINT') throw failure;
  }
}

function quoted(columns: Columns): string[] {
  return Object.keys(columns).map((name) => `"${name}"`);
}

function assignments(columns: Columns): string[] {
  return quoted(columns).map((name) => `${name} = ?`);
}
