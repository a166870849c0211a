import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { partialFor, putInPlace } from '../core/partial-files.ts';
import { refuseFailure } from '../core/refusal.ts';

/**
 * Copies a database as it is at one moment, even while others write to it. `finish` may add to the copy.
 * The file appears only once it is whole and on disk.
 */
export function writeSnapshot(
  db: Database.Database,
  file: string,
  finish: (copy: Database.Database) => void = () => undefined,
): void {
  const partial = partialFor(file);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    try {
      db.prepare('VACUUM INTO ?').run(partial);
      withDatabase(partial, {}, finish);
      flush(partial);
      putInPlace(partial, file);
    } finally {
      fs.rmSync(partial, { force: true });
    }
  } catch (failure) {
    refuseFailure(failure, 'write the backup', file);
  }
}

export function withDatabase<T>(
  file: string,
  options: Database.Options,
  use: (db: Database.Database) => T,
): T {
  const db = new Database(file, { ...options, fileMustExist: true });
  try {
    return use(db);
  } finally {
    db.close();
  }
}

function flush(file: string): void {
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
