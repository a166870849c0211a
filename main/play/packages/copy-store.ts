// A copy is a package's files as one import brought them. It never changes.
import type { Editions, PackageFiles } from '#shared/play/package/package.ts';
import { digest } from '../../core/files.ts';
import type { Store } from '../../store/store.ts';

const FILES = 'SELECT path, bytes FROM package_files JOIN package_contents USING (digest) WHERE copy_id = ?';

interface FileRow {
  path: string;
  bytes: Uint8Array;
}

/** Returns the id of the copy, which is an old one if it has the same files. */
export function putCopy(store: Store, files: PackageFiles, editions: Editions): number {
  const rows = [...files].map(([path, bytes]) => ({ path, bytes, digest: digest(bytes) }));
  const content = JSON.stringify(editions);
  const whole = digest(JSON.stringify([content, rows.map((row) => `${row.digest} ${row.path}`).sort()]));
  const old = store.get<{ id: number }>('SELECT id FROM package_copies WHERE digest = ?', whole);
  if (old) return old.id;

  const id = Number(
    store.run('INSERT INTO package_copies (digest, editions) VALUES (?, ?)', whole, content).lastInsertRowid,
  );
  for (const row of rows) {
    store.run('INSERT OR IGNORE INTO package_contents (digest, bytes) VALUES (?, ?)', row.digest, row.bytes);
    store.run('INSERT INTO package_files (copy_id, path, digest) VALUES (?, ?, ?)', id, row.path, row.digest);
  }
  return id;
}

export function dropUnusedCopies(store: Store): void {
  const { changes } = store.run(
    'DELETE FROM package_copies WHERE id NOT IN (SELECT copy_id FROM packages UNION SELECT copy_id FROM matches)',
  );
  if (changes > 0)
    store.run('DELETE FROM package_contents WHERE digest NOT IN (SELECT digest FROM package_files)');
}

/** A package's matches go on with a new copy that only adds files to theirs, as when its pictures arrive. */
export function completeMatches(store: Store, packageId: string, copyId: number): void {
  store.run(
    `UPDATE matches SET copy_id = :copyId WHERE package_id = :packageId
     AND NOT EXISTS (SELECT path, digest FROM package_files WHERE copy_id = matches.copy_id
       EXCEPT SELECT path, digest FROM package_files WHERE copy_id = :copyId)
     AND NOT EXISTS (SELECT value FROM package_copies c, json_each(editions) WHERE c.id = matches.copy_id
       EXCEPT SELECT value FROM package_copies c, json_each(editions) WHERE c.id = :copyId)`,
    { packageId, copyId },
  );
}

export function filesOfCopy(store: Store, id: number): PackageFiles {
  return new Map(store.all<FileRow>(FILES, id).map(({ path, bytes }) => [path, bytes]));
}

export function fileOfCopy(store: Store, id: number, path: string): Uint8Array | undefined {
  return store.get<FileRow>(`${FILES} AND path = ?`, id, path)?.bytes;
}

export function pathsOfCopy(store: Store, id: number): string[] {
  return store
    .all<{ path: string }>('SELECT path FROM package_files WHERE copy_id = ?', id)
    .map(({ path }) => path);
}
