import type Database from 'better-sqlite3';
import type { Topic } from '#shared/calls/events.ts';
import {
  connect,
  type Connection,
  inodeOf,
  libraryFile,
  overwrite,
  refuseLibraryFailure,
  retryWhileBusy,
} from './connection.ts';
import { isSound } from './damage.ts';
import type { RowChange } from './recorder.ts';
import { writeSnapshot } from './snapshot.ts';

/** Booleans are left out because SQLite cannot bind them. */
type Value = string | number | Uint8Array | null;
type Parameters = Value[] | [Record<string, Value>];
type ChangeListener = (topics: Topic[] | 'all') => void;

/** One connection to the library. Reads are immediate; writes queue, and never block the thread on a lock. */
export class Store {
  #connection: Connection;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #listeners = new Set<ChangeListener>();
  #queue: Promise<unknown> = Promise.resolve();
  #dataVersion: unknown;
  #touched = new Set<Topic>();

  private constructor(connection: Connection) {
    this.#connection = connection;
    this.#dataVersion = this.outsideVersion();
  }

  static async open(dataDir: string): Promise<Store> {
    return new Store(await connect(libraryFile(dataDir)));
  }

  get file(): string {
    return this.#db.name;
  }

  /** Whether opening it made the library. */
  get isNew(): boolean {
    return this.#connection.isNew;
  }

  get<Row>(sql: string, ...parameters: Parameters): Row | undefined {
    return this.#read(() => this.#statement(sql).get(...parameters) as Row | undefined);
  }

  all<Row>(sql: string, ...parameters: Parameters): Row[] {
    return this.#read(() => this.#statement(sql).all(...parameters) as Row[]);
  }

  /** Only inside `write`. */
  run(sql: string, ...parameters: Parameters): Database.RunResult {
    if (!this.#db.inTransaction) throw new Error('A change must be made inside Store.write');
    return this.#statement(sql).run(...parameters);
  }

  /** One transaction. It resolves once the change is on disk, and then tells the listeners. */
  write<T>(topics: Topic[], change: () => T): Promise<T> {
    return this.#inTurn(topics, () => retryWhileBusy(() => this.#db.transaction(change).immediate()));
  }

  /** Inside `write`: more topics for it to tell of. */
  touch(topics: readonly Topic[]): void {
    for (const topic of topics) this.#touched.add(topic);
  }

  /** Inside `write`: adds to `changes` how to take back what `change` does. With null, it goes unrecorded. */
  record<T>(changes: RowChange[] | null, change: () => T): T {
    return this.#connection.recorder.record(changes, change);
  }

  /** Gives the space of what was deleted back to the disk. */
  compact(): Promise<void> {
    return this.#inTurn([], () =>
      retryWhileBusy(() => void this.#db.exec('VACUUM').pragma('wal_checkpoint(TRUNCATE)')),
    );
  }

  /** Reads the whole library, which takes long on a large one. */
  isSound(): boolean {
    return this.#read(() => isSound(this.#db));
  }

  /** `finish` may add to the copy. */
  copyTo(file: string, finish?: (copy: Database.Database) => void): void {
    writeSnapshot(this.#db, file, finish);
  }

  /** Makes the library's content that of another database, for every connection at once. */
  replaceWith(file: string): Promise<void> {
    return this.#inTurn('all', async () => {
      await overwrite(this.file, file);
      this.#db.pragma('wal_checkpoint(PASSIVE)');
    });
  }

  /** Closes the file, lets `meanwhile` move it away, and opens whatever has its name then. */
  reopen<T>(meanwhile: () => T): Promise<T> {
    return this.#inTurn('all', async () => {
      this.#db.close();
      this.#statements.clear();
      try {
        return meanwhile();
      } finally {
        this.#connection = await connect(this.file);
      }
    });
  }

  onChange(listener: ChangeListener): void {
    this.#listeners.add(listener);
  }

  /** It changes when another connection writes. */
  outsideVersion(): unknown {
    return this.#read(() => this.#db.pragma('data_version', { simple: true }));
  }

  /** Tells the listeners if a worker or the command line has written since the last look. */
  lookForOutsideChanges(): void {
    if (!this.#db.open) return;
    const version = this.outsideVersion();
    if (version === this.#dataVersion) return;
    this.#dataVersion = version;
    for (const listener of this.#listeners) listener('all');
  }

  /** Whether the file that is open has been moved or deleted, so that what is written now would be lost. */
  hasLostItsFile(): boolean {
    return this.#db.open && inodeOf(this.file) !== this.#connection.inode;
  }

  /** Lets the queued writes finish first. */
  async close(): Promise<void> {
    await this.#queue;
    this.#db.close();
  }

  get #db(): Database.Database {
    return this.#connection.db;
  }

  #inTurn<T>(topics: Topic[] | 'all', change: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(async () => {
      this.#touched = new Set(topics === 'all' ? [] : topics);
      const result = await change().catch((failure: unknown) =>
        refuseLibraryFailure(failure, 'save to the library', this.file),
      );
      for (const listener of this.#listeners) listener(topics === 'all' ? topics : [...this.#touched]);
      return result;
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #read<T>(read: () => T): T {
    try {
      return read();
    } catch (failure) {
      return refuseLibraryFailure(failure, 'read the library', this.file);
    }
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
