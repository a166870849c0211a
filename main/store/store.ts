import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { Topic } from '#shared/calls/events.ts';
import { codeOf, refuseFailure } from '../core/refusal.ts';
import { migrate, pendingMigrations } from './migrate.ts';

const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 15;

/** Booleans are left out because SQLite cannot bind them. */
type Value = string | number | Uint8Array | null;
type Parameters = Value[] | [Record<string, Value>];
type ChangeListener = (topics: Topic[] | 'all') => void;

/** One connection to the library. Reads are immediate; writes queue, and never block the thread on a lock. */
export class Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #listeners = new Set<ChangeListener>();
  #queue: Promise<unknown> = Promise.resolve();
  #dataVersion: unknown;

  private constructor(db: Database.Database) {
    this.#db = db;
    this.#dataVersion = db.pragma('data_version', { simple: true });
  }

  static async open(dataDir: string): Promise<Store> {
    const file = path.join(dataDir, 'library.sqlite');
    let opened: Database.Database | undefined;
    try {
      fs.mkdirSync(dataDir, { recursive: true });
      const db = (opened = new Database(file, { timeout: 0 }));
      return await retryWhileBusy(() => {
        const isOutdated = pendingMigrations(db).length > 0;
        db.pragma('journal_mode = WAL');
        db.pragma('synchronous = FULL');
        if (isOutdated) db.transaction(migrate).immediate(db);
        return new Store(db);
      });
    } catch (failure) {
      opened?.close();
      return refuseFailure(failure, 'open the library', file);
    }
  }

  get file(): string {
    return this.#db.name;
  }

  get<Row>(sql: string, ...parameters: Parameters): Row | undefined {
    return this.#statement(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: Parameters): Row[] {
    return this.#statement(sql).all(...parameters) as Row[];
  }

  /** Only inside `write`. */
  run(sql: string, ...parameters: Parameters): Database.RunResult {
    if (!this.#db.inTransaction) throw new Error('A change must be made inside Store.write');
    return this.#statement(sql).run(...parameters);
  }

  /** One transaction. It resolves once the change is on disk, and then tells the listeners. */
  write<T>(topics: Topic[], change: () => T): Promise<T> {
    const done = this.#queue.then(async () => {
      const result = await retryWhileBusy(() => this.#db.transaction(change).immediate()).catch(
        (failure: unknown) => refuseFailure(failure, 'save to the library', this.file),
      );
      for (const listener of this.#listeners) listener(topics);
      return result;
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  onChange(listener: ChangeListener): void {
    this.#listeners.add(listener);
  }

  /** Tells the listeners if a worker or the command line has written since the last look. */
  lookForOutsideChanges(): void {
    if (!this.#db.open) return;
    const version = this.#db.pragma('data_version', { simple: true });
    if (version === this.#dataVersion) return;
    this.#dataVersion = version;
    for (const listener of this.#listeners) listener('all');
  }

  /** Lets the queued writes finish first. */
  async close(): Promise<void> {
    await this.#queue;
    this.#db.close();
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

async function retryWhileBusy<T>(attempt: () => T): Promise<T> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return attempt();
    } catch (failure) {
      if (codeOf(failure) !== 'SQLITE_BUSY' || Date.now() > deadline) throw failure;
      await sleep(RETRY_MS);
    }
  }
}
