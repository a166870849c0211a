import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '#main/store/migrate.ts';
import { getSetting, putSetting } from '#main/store/settings.ts';
import { Store } from '#main/store/store.ts';
import { PROJECT_DIR, scratchDir } from '#test/support/files.ts';

async function open(dir = scratchDir(onTestFinished)) {
  const store = await Store.open(dir);
  onTestFinished(() => store.close());
  return store;
}

test('migrations are numbered without a gap', () => {
  const numbers = fs
    .readdirSync(path.join(PROJECT_DIR, 'main/store/migrations'))
    .map((name) => parseInt(name, 10));
  expect([...new Set(numbers)]).toEqual(MIGRATIONS.map((_sql, index) => index + 1));
});

test.each(MIGRATIONS.map((_sql, index) => index + 1))(
  'a library at version %i is brought up to date with its data',
  async (version) => {
    const dir = scratchDir(onTestFinished);
    const old = new Database(path.join(dir, 'library.sqlite'));
    old.exec(`${MIGRATIONS.slice(0, version).join('\n')}; INSERT INTO settings VALUES ('a', 'kept')`);
    old.exec(`PRAGMA user_version = ${version}; PRAGMA application_id = 0x53427264`).close();
    const store = await open(dir);
    expect(getSetting(store, 'a')).toBe('kept');
    expect(store.get('SELECT * FROM pragma_user_version, pragma_journal_mode, pragma_synchronous')).toEqual({
      user_version: MIGRATIONS.length,
      journal_mode: 'wal',
      synchronous: 2,
    });
  },
);

test.each([
  [
    'from a newer release',
    (file) => new Database(file).exec('PRAGMA user_version = 9999').close(),
    /newer Sideboard/,
  ],
  [
    'of another program',
    (file) => new Database(file).exec('CREATE TABLE theirs (a)').close(),
    /not a Sideboard library/,
  ],
  ['that is no database', (file) => fs.writeFileSync(file, 'Dear diary, '.repeat(50)), /it is damaged/],
])('a file %s is refused untouched', async (_what, make, message) => {
  const dir = scratchDir(onTestFinished);
  const file = path.join(dir, 'library.sqlite');
  make(file);
  const before = fs.readFileSync(file);
  await expect(Store.open(dir)).rejects.toThrow(message);
  expect(fs.readFileSync(file)).toEqual(before);
});

test('a failed write leaves nothing behind, tells nobody, and does not hold up the next', async () => {
  const store = await open();
  const heard = [];
  store.onChange((topics) => heard.push(topics));
  const failing = store.write(['decks'], () => {
    putSetting(store, 'a', 'half');
    throw new Error('halfway');
  });
  await Promise.all([
    expect(failing).rejects.toThrow('halfway'),
    store.write(['games'], () => putSetting(store, 'b', 'whole')),
  ]);
  expect([getSetting(store, 'a'), getSetting(store, 'b'), heard]).toEqual([undefined, 'whole', [['games']]]);
});

test('a write waits for another connection’s lock without blocking the thread', async () => {
  const store = await open();
  const other = new Database(store.file).exec("BEGIN IMMEDIATE; INSERT INTO settings VALUES ('a', 'theirs')");
  const heard = [];
  store.onChange((topics) => heard.push(topics));
  const writing = store.write(['decks'], () =>
    putSetting(store, 'a', `${getSetting(store, 'a')}, then ours`),
  );
  await turn();
  expect(heard).toEqual([]);
  other.exec('COMMIT').close();
  await writing;
  store.lookForOutsideChanges();
  expect([getSetting(store, 'a'), heard]).toEqual(['theirs, then ours', [['decks'], 'all']]);
});
