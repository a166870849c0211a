// A backup is a copy of the library. One that the user asked for has the downloaded pictures in one more table.
import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { safeFileName } from '#shared/core/paths.ts';
import { PICTURES_FOLDER } from '../core/folders.ts';
import { Refusal, refuse, refuseFailure } from '../core/refusal.ts';
import { isSound, meansDamage } from './damage.ts';
import { isOurs, migrate, pendingMigrations } from './migrate.ts';
import { withDatabase, writeSnapshot } from './snapshot.ts';

export function packPictures(backup: Database, dataDir: string): void {
  const folder = path.join(dataDir, PICTURES_FOLDER);
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  backup.exec('CREATE TABLE backup_pictures (name TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT');
  const insert = backup.prepare('INSERT INTO backup_pictures VALUES (?, ?)');
  backup.transaction(() => {
    for (const { name } of entries.filter((entry) => entry.isFile()))
      insert.run(name, fs.readFileSync(path.join(folder, name)));
  })();
}

export function isGoodBackup(file: string): boolean {
  try {
    readBackup(file, () => undefined);
    return true;
  } catch (failure) {
    if (failure instanceof Refusal) return false;
    throw failure;
  }
}

/** Makes `staged` a library of this release with the backup's content, and puts its pictures in place. */
export function unpackBackup(file: string, staged: string, dataDir: string): void {
  readBackup(file, (backup) => {
    writeSnapshot(backup, staged, (copy) => {
      if (copy.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'backup_pictures'").get()) {
        unpackPictures(copy, path.join(dataDir, PICTURES_FOLDER));
        copy.exec('DROP TABLE backup_pictures; VACUUM');
      }
      copy.transaction(migrate)(copy);
    });
  });
}

/** Refuses anything but a whole backup that this release can open. It never changes the file. */
function readBackup(file: string, use: (backup: Database) => void): void {
  const reject = (cause: string): never => refuse('bad-backup', `This cannot be restored: ${cause}.`, file);
  const DAMAGED = 'it is damaged, cut short or no Sideboard backup';
  try {
    if (!fs.statSync(file).isFile()) reject('it is not a file');
    withDatabase(file, { readonly: true }, (backup) => {
      if (!isOurs(backup)) reject('it is no Sideboard backup');
      pendingMigrations(backup);
      if (!isSound(backup)) reject(DAMAGED);
      use(backup);
    });
  } catch (failure) {
    if (meansDamage(failure)) reject(DAMAGED);
    refuseFailure(failure, 'read the backup', file);
  }
}

function unpackPictures(backup: Database, folder: string): void {
  const pictures = backup.prepare<[], { name: string; bytes: Buffer }>(
    'SELECT name, bytes FROM backup_pictures',
  );
  fs.mkdirSync(folder, { recursive: true });
  const partial = path.join(folder, '.partial');
  for (const { name, bytes } of pictures.iterate()) {
    fs.writeFileSync(partial, bytes);
    fs.renameSync(partial, path.join(folder, safeFileName(name)));
  }
}
