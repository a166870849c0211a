// Notes which rows a transaction changes, by triggers that live only in this connection.
// A table without a primary key, or whose name ends in `_changes`, is not watched.
import type { Database, Statement } from 'better-sqlite3';

export type Columns = Record<string, string | number | Uint8Array | null>;

/** How to take back a change to one row: put `row` back, `set` some columns, or with neither, delete it. */
export interface RowChange {
  table: string;
  key: Columns;
  row?: Columns;
  set?: Columns;
}

interface TableShape {
  keys: string[];
  others: string[];
}

type Values = Columns[string][];

export class Recorder {
  readonly #db: Database;
  readonly #anyTrigger: Statement;
  readonly #shapes = new Map<string, TableShape>();
  #changes: RowChange[] | null = null;

  constructor(db: Database) {
    this.#db = db;
    this.#anyTrigger = db.prepare("SELECT 1 FROM temp.sqlite_schema WHERE type = 'trigger' LIMIT 1");
    // Without this, the rows that INSERT OR REPLACE deletes fire no trigger.
    db.pragma('recursive_triggers = ON');
    db.function('is_recording', () => Number(this.#changes !== null));
    db.function('record_row', { varargs: true }, (table, event, ...values) => {
      this.#note(table as string, event as string, values as Values);
      return null;
    });
  }

  /** Adds to `changes`, oldest first, all that `change` does. With null, `change` goes unrecorded. */
  record<T>(changes: RowChange[] | null, change: () => T): T {
    if (changes) this.#watchTables();
    const outer = this.#changes;
    this.#changes = changes;
    try {
      return change();
    } finally {
      this.#changes = outer;
    }
  }

  /** It looks each time, since a transaction that is rolled back takes the triggers that it made with it. */
  #watchTables(): void {
    if (this.#anyTrigger.get()) return;
    const columns = this.#db
      .prepare<[], { owner: string; name: string; pk: number }>(
        `SELECT t.name AS owner, c.name, c.pk FROM pragma_table_list t, pragma_table_info(t.name) c
         WHERE t.schema = 'main' AND t.type = 'table' AND t.name NOT LIKE 'sqlite_%' AND t.name <> 'journal'
           AND t.name NOT GLOB '*_changes'`,
      )
      .all();
    for (const [table, own] of Map.groupBy(columns, ({ owner }) => owner)) {
      const keys = own.filter(({ pk }) => pk > 0).map(({ name }) => name);
      const others = own.filter(({ pk }) => pk === 0).map(({ name }) => name);
      if (keys.length === 0) continue;
      this.#shapes.set(table, { keys, others });
      const of = (row: string, names = [...keys, ...others]): string[] => names.map((n) => `${row}."${n}"`);
      const seen = { INSERT: of('NEW', keys), DELETE: of('OLD'), UPDATE: [...of('OLD'), ...of('NEW')] };
      for (const [event, values] of Object.entries(seen))
        this.#db.exec(
          `CREATE TEMP TRIGGER record_${event}_${table} AFTER ${event} ON main.${table} WHEN is_recording()
           BEGIN SELECT record_row('${table}', '${event}', ${values.join(', ')}); END`,
        );
    }
  }

  #note(table: string, event: string, values: Values): void {
    const { keys = [], others = [] } = this.#shapes.get(table) ?? {};
    const named = (names: string[], from: number): Columns =>
      Object.fromEntries(names.map((name, i) => [name, values[from + i] ?? null]));
    const key = named(keys, 0);
    if (event === 'INSERT') return void this.#changes?.push({ table, key });
    const row = named(others, keys.length);
    if (event === 'DELETE') return void this.#changes?.push({ table, key, row });

    const width = keys.length + others.length;
    const newKey = named(keys, width);
    const set = differing({ ...key, ...row }, { ...newKey, ...named(others, width + keys.length) });
    if (Object.keys(set).length > 0) this.#changes?.push({ table, key: newKey, set });
  }
}

function differing(before: Columns, after: Columns): Columns {
  return Object.fromEntries(
    Object.entries(before).filter(([name, was]) => {
      const now = after[name];
      return was instanceof Uint8Array && now instanceof Uint8Array
        ? Buffer.compare(was, now) !== 0
        : was !== now;
    }),
  );
}
