import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { codeOf, refuse, refuseFailure } from '../core/refusal.ts';
import { backupFile } from './backup-folder.ts';
import { meansDamage } from './damage.ts';
import { isOurs, migrate, pendingMigrations } from './migrate.ts';
import { Recorder } from './recorder.ts';
import { writeSnapshot } from './snapshot.ts';

const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 15;

/** The code of a refusal that only setting the library aside can cure. */
export const DAMAGED_LIBRARY = 'damaged-library';

export interface Connection {
  db: Database.Database;
  recorder: Recorder;
  /** Whether there was no library until now. */
  isNew: boolean;
  /** Tells this file from one that has taken its name. */
  inode: bigint | undefined;
}

export function libraryFile(dataDir: string): string {
  return path.join(dataDir, 'library.sqlite');
}

export function inodeOf(file: string): bigint | undefined {
  return fs.statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}

/** Opens or makes the library, and brings it up to date after backing it up. */
export async function connect(file: string): Promise<Connection> {
  let opened: Database.Database | undefined;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const db = (opened = new Database(file, { timeout: 0 }));
    return await retryWhileBusy(() => {
      const isOutdated = pendingMigrations(db).length > 0;
      const isNew = !isOurs(db);
      db.pragma('journal_mode = WAL');
      db.pragma('synchronous = FULL');
      // On macOS, an ordinary sync leaves the data in the drive's cache.
      db.pragma('fullfsync = ON');
      if (isOutdated && !isNew) writeSnapshot(db, backupFile(path.dirname(file), 'before-upgrade'));
      if (isOutdated) db.transaction(migrate).immediate(db);
      return { db, recorder: new Recorder(db), isNew, inode: inodeOf(file) };
    });
  } catch (failure) {
    opened?.close();
    return refuseLibraryFailure(failure, 'open the library', file);
  }
}

export function refuseLibraryFailure(failure: unknown, action: string, file: string): never {
  if (meansDamage(failure)) refuse(DAMAGED_LIBRARY, `Could not ${action}: it is damaged.`, file);
  return refuseFailure(failure, action, file);
}

/** Waits for another connection's lock without blocking the thread. */
export async function retryWhileBusy<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (failure) {
      if (codeOf(failure) !== 'SQLITE_BUSY' || Date.now() > deadline) throw failure;
      await sleep(RETRY_MS);
    }
  }
}

/** In one transaction of the live file. Renaming a file over an open database would be silently undone. */
export async function overwrite(file: string, withFile: string): Promise<void> {
  const source = new Database(withFile, { readonly: true });
  try {
    await retryWhileBusy(async () => {
      const { totalPages } = await source.backup(file, { progress: () => Infinity });
      // Finding the file locked, better-sqlite3 reports success without having copied a page.
      if (totalPages === 0) throw new Database.SqliteError('database is locked', 'SQLITE_BUSY');
    });
  } finally {
    source.close();
  }
}
