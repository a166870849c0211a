import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUpIfDue } from '#main/library/backups/backup.ts';
import { backupFile, listBackups, rotateBackups } from '#main/store/backup-folder.ts';
import { DAMAGES } from '#test/support/damage.ts';
import { codes, scratchDir, writeFiles } from '#test/support/files.ts';
import { checkLibrary, fillLibrary } from '#test/support/items.ts';
import { openLibrary } from '#test/support/library.ts';

const HOUR = 3_600_000;

const deckIds = async (library) => (await library.cli('list', 'decks')).items.map(({ id }) => id);

async function filledLibrary() {
  const library = await openLibrary({ starter: true });
  await fillLibrary(library);
  return library;
}

test('a backup brings everything, with the pictures, into another library, which can go back', async () => {
  const [first, second] = [await filledLibrary(), await openLibrary({ starter: true })];
  first.write({ 'library/pictures/1R89.jpg': 'picture' });
  await second.call('decks:create');
  const { written } = await first.cli('backup', first.dir);
  expect(path.basename(written[0])).toMatch(/^Backup \d{4}-\d\d-\d\d\.sideboard$/);

  const { previous } = await second.cli('restore', written[0]);
  await checkLibrary(second);
  expect(fs.readFileSync(second.at('library/pictures/1R89.jpg'), 'utf8')).toBe('picture');
  expect(await deckIds(second)).toEqual(['gondor']);

  await second.cli('restore', previous);
  expect(await deckIds(second)).toEqual(['untitled-deck']);
});

test('a restore waits for another program’s lock, rather than doing nothing', async () => {
  const [first, second] = [await filledLibrary(), await openLibrary({ starter: true })];
  [second.desk.picks] = (await first.cli('backup', first.at('b.sideboard'))).written;
  const other = new Database(second.context.store.file).exec('BEGIN IMMEDIATE');
  const copying = vi.spyOn(Database.prototype, 'backup');
  onTestFinished(() => copying.mockRestore());
  const restoring = second.call('backups:restore');
  // A second attempt shows that the first has met the lock.
  await expect.poll(() => copying.mock.calls.length, { timeout: 60_000 }).toBeGreaterThan(1);
  other.exec('COMMIT').close();
  await restoring;
  await checkLibrary(second);
});

test.each([
  ...Object.entries(DAMAGES).map(([how, damage]) => [how, damage, 'bad-backup']),
  ['empty', (file) => fs.truncateSync(file), 'bad-backup'],
  ['missing', (file) => fs.rmSync(file), 'not-found'],
  [
    'from a newer release',
    (file) => new Database(file).exec('PRAGMA user_version = 999').close(),
    'newer-library',
  ],
])('a backup that is %s is refused, and the library stays', async (_how, spoil, code) => {
  const library = await filledLibrary();
  const [file] = (await library.cli('backup', library.at('b.sideboard'))).written;
  spoil(file);
  expect(codes(await library.cli('restore', file))).toEqual([`error ${code}`]);
  await checkLibrary(library);
});

test('the library is no place for its own backup', async () => {
  const library = await filledLibrary();
  expect(codes(await library.cli('backup', library.context.store.file))).toEqual(['error usage']);
  await checkLibrary(library);
});

test.each([...Object.entries(DAMAGES), ['deleted', (file) => fs.rmSync(file)]])(
  'a library that was %s is set aside, and its latest good backup is offered',
  async (_how, damage) => {
    const library = await filledLibrary();
    const { file } = library.context.store;
    await library.cli('list', 'decks');
    const [good] = listBackups(library.dataDir);
    fs.writeFileSync(backupFile(library.dataDir, 'automatic', good.time + 1), 'a later one, but spoilt');
    await library.context.store.close();
    damage(file);
    const damaged = fs.existsSync(file) ? [fs.readFileSync(file)] : [];

    const refused = await library.cli('list', 'decks');
    expect([refused.code, refused.items, codes(refused)]).toEqual([2, undefined, ['error damaged-library']]);
    const setAside = fs.globSync(library.at('library/damaged/*/library.sqlite'));
    expect(
      setAside.map((moved) => fs.readFileSync(moved)).map((bytes, i) => bytes.equals(damaged[i])),
    ).toEqual(damaged.map(() => true));
    expect(codes(await library.cli('list', 'decks'))).toEqual(['warning damaged-library']);

    const [, offered] = /restore "(.*)"/.exec(refused.problems[0].message);
    expect(await library.cli('restore', offered)).toMatchObject({ code: 0, problems: [] });
    await checkLibrary(await openLibrary({ dir: library.dir }));
  },
);

test('an automatic backup is made at most once an hour, and only after a change', async () => {
  const library = await openLibrary({ starter: true });
  const began = Date.now();
  onTestFinished(() => vi.useRealTimers());
  const countAfter = (hours) => {
    vi.setSystemTime(began + hours * HOUR);
    backUpIfDue(library.context);
    return listBackups(library.dataDir).length;
  };
  const writeAt = (hours) =>
    fs.utimesSync(library.context.store.file, new Date(), new Date(began + hours * HOUR));
  expect([countAfter(1), countAfter(3)]).toEqual([1, 1]);
  writeAt(1.2);
  expect([countAfter(1.5), countAfter(3), countAfter(9)]).toEqual([1, 2, 2]);
});

test('rotation keeps the latest three, the last of 7 days and of 12 months, and the user’s own files', () => {
  const dir = scratchDir(onTestFinished);
  const [own] = writeFiles(dir, { 'backups/mine.sqlite': '' });
  fs.writeFileSync(backupFile(dir, 'before-upgrade', Date.parse('2020-01-01')), '');
  for (let time = Date.parse('2024-11-01'); time < Date.parse('2026-01-21'); time += 8 * HOUR) {
    fs.writeFileSync(backupFile(dir, 'automatic', time), '');
    rotateBackups(dir);
  }
  expect(listBackups(dir).map(({ time }) => new Date(time).toISOString().slice(2, 13))).toEqual([
    ...['26-01-20T16', '26-01-20T08', '26-01-20T00'],
    ...['19', '18', '17', '16', '15', '14'].map((day) => `26-01-${day}T16`),
    ...[
      '12-31',
      '11-30',
      '10-31',
      '09-30',
      '08-31',
      '07-31',
      '06-30',
      '05-31',
      '04-30',
      '03-31',
      '02-28',
    ].map((day) => `25-${day}T16`),
    '20-01-01T00',
  ]);
  expect(fs.existsSync(own)).toBe(true);
});

test('with the clock set back, a restore keeps its safety copy, and that is the latest backup', async () => {
  const library = await openLibrary({ starter: true });
  const [file] = (await library.cli('backup', library.at('b.sideboard'))).written;
  for (let n = 0; n < 3; n++) await library.cli('restore', file);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 2 * 60 * 60_000 });
  onTestFinished(() => vi.useRealTimers());
  const { previous } = await library.cli('restore', file);
  expect(listBackups(library.dataDir).find(({ reason }) => reason === 'before-restore').file).toBe(previous);
});

test('of the backups of earlier releases, one from the future is not the latest', () => {
  const dir = scratchDir(onTestFinished);
  const years = [2999, 2025, 2024];
  const [future, later, earlier] = writeFiles(
    dir,
    Object.fromEntries(years.map((year) => [`backups/${year}-01-01T000000.000Z-automatic.sqlite`, ''])),
  );
  expect(listBackups(dir).map(({ file }) => file)).toEqual([later, earlier, future]);
});
