// A library from each schema version. With SIDEBOARD_WRITE_FIXTURES=1, today's is made first if it is missing.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { listBackups } from '#main/store/backup-folder.ts';
import { MIGRATIONS } from '#main/store/migrate.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '#test/support/files.ts';
import { checkLibrary, fillLibrary } from '#test/support/items.ts';
import { openLibrary } from '#test/support/library.ts';

const VERSIONS = MIGRATIONS.map((_sql, index) => index + 1);
const TABLES = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'";

/** Tables of versions 1 to 8 whose names mean something else since, or that lost rows on purpose. */
const REMADE = ['games', 'plays'];

const fixtureOf = (version) => path.join(PROJECT_DIR, `test/fixtures/libraries/v${version}.sqlite.gz`);

function rowCounts(file) {
  const db = new Database(file);
  const tables = db.prepare(TABLES).pluck().all();
  const counts = tables.map((table) => [table, db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()]);
  db.close();
  return Object.fromEntries(counts);
}

/** Only today's version can be written. */
async function writeFixture(version) {
  expect(version).toBe(MIGRATIONS.length);
  const library = await openLibrary();
  await fillLibrary(library);
  const db = new Database(library.context.store.file);
  db.prepare('VACUUM INTO ?').run(library.at('fixture.sqlite'));
  db.close();
  fs.writeFileSync(fixtureOf(version), gzipSync(fs.readFileSync(library.at('fixture.sqlite'))));
}

async function unpack(version) {
  if (process.env.SIDEBOARD_WRITE_FIXTURES && !fs.existsSync(fixtureOf(version))) await writeFixture(version);
  const dir = scratchDir(onTestFinished);
  const [file] = writeFiles(dir, {
    'library/library.sqlite': gunzipSync(fs.readFileSync(fixtureOf(version))),
  });
  return { dir, file };
}

test.each(VERSIONS)(
  'a library of version %i opens whole, and is backed up before it changes',
  async (version) => {
    const { dir, file } = await unpack(version);
    const before = rowCounts(file);
    expect(Object.keys(before).filter((table) => before[table] === 0)).toEqual([]);

    const library = await openLibrary({ dir });
    // The rows of a table that has moved or been renamed are looked for by `checkLibrary`.
    const after = rowCounts(file);
    const kept = Object.entries(before).filter(([table]) => table in after && !REMADE.includes(table));
    expect(after).toMatchObject(Object.fromEntries(kept));
    expect(library.context.store.all('PRAGMA foreign_key_check')).toEqual([]);

    const backups = listBackups(library.dataDir).map((backup) => [backup.reason, rowCounts(backup.file)]);
    expect(backups).toEqual(version < MIGRATIONS.length ? [['before-upgrade', before]] : []);
    await checkLibrary(library, { version });
  },
);

test.each(VERSIONS)('a backup of version %i can be restored', async (version) => {
  const { file } = await unpack(version);
  const library = await openLibrary();
  expect(await library.cli('restore', file)).toMatchObject({ code: 0 });
  await checkLibrary(library, { version });
});
