import type { Database } from 'better-sqlite3';
import { refuse } from '../core/refusal.ts';

const FILES = Object.entries(
  import.meta.glob<string>('./migrations/*.sql', { query: '?raw', import: 'default', eager: true }),
).sort(([a], [b]) => (a < b ? -1 : 1));

/** The schema's history. Files that begin with the same number are one version. Never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  ...Map.groupBy(FILES, ([name]) => /\d+/.exec(name)?.[0]).values(),
].map((files) => files.map(([, sql]) => sql).join('\n'));

/** "SBrd", in the file's header, tells our databases from other programs'. */
const APPLICATION_ID = 0x53427264;

export function isOurs(db: Database): boolean {
  return db.pragma('application_id', { simple: true }) === APPLICATION_ID;
}

/** Refuses a database that is not ours or is from a newer release. It only reads. */
export function pendingMigrations(db: Database): readonly string[] {
  const { version, owner, tables } = db
    .prepare(
      `SELECT user_version AS version, application_id AS owner, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { version: number; owner: number; tables: number };
  if (owner !== APPLICATION_ID && tables > 0) {
    refuse('foreign-library', 'This database is not a Sideboard library, so it is left as it is.', db.name);
  }
  if (version > MIGRATIONS.length) {
    const message =
      'This was written by a newer Sideboard, so it is left as it is. Update Sideboard to open it.';
    refuse('newer-library', message, db.name);
  }
  return MIGRATIONS.slice(version);
}

/** Call inside a transaction. It looks again, since another process may have migrated in the meantime. */
export function migrate(db: Database): void {
  for (const sql of pendingMigrations(db)) db.exec(sql);
  db.pragma(`application_id = ${APPLICATION_ID}`);
  db.pragma(`user_version = ${MIGRATIONS.length}`);
}
