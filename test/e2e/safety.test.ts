import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { DAMAGES } from '../support/damage.ts';
import { fixture, PROJECT_DIR, writeFiles } from '../support/files.ts';
import { checkLibrary, fillLibrary } from '../support/items.ts';
import { openLibrary } from '../support/library.ts';
import { drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

/** A closed library with every kind of item, and an automatic backup of it. */
async function filledDesk() {
  const desk = makeDesk();
  const library = await openLibrary({ dir: desk.dir });
  await fillLibrary(library);
  await library.cli('list', 'decks');
  await library.context.store.close();
  return { ...desk, file: library.context.store.file };
}

const command = (dataDir, ...args) =>
  promisify(execFile)(process.execPath, [
    path.join(PROJECT_DIR, 'out/main/cli.cjs'),
    ...args,
    '--data-dir',
    dataDir,
  ]);

test('the app backs up, restores with Undo, and exports everything', async () => {
  const { dir, start } = await filledDesk();
  const app = await start();
  const home = await app.home();
  const gondor = home.getByRole('row', { name: 'Gondor' });
  await goTo(home, 'Decks');
  await app.answerDialogs(`${dir}/Mine.sideboard`);
  await press(home, 'Settings');
  await press(home, 'Back up…');
  await home.getByText('Backed up to Mine.sideboard').waitFor();

  await home.getByLabel('Select all').check();
  await press(home, 'Remove');
  await gondor.waitFor({ state: 'detached' });
  await app.clickMenu(home, 'restore');
  await home.getByText('Restored the backup').waitFor();
  await gondor.waitFor();
  await press(home, 'Undo');
  await home.getByText('No decks yet').waitFor();

  await app.answerDialogs(`${dir}/All.zip`);
  await app.clickMenu(home, 'export-all');
  await home.getByText('Exported All.zip').waitFor();
  expect(fs.readFileSync(`${dir}/All.zip`, 'latin1')).toContain('Records/Plays/Harbour.csv');
});

test.each([
  ['at once', DAMAGES['cut short']],
  [
    'by the check after start',
    (file) => {
      // One letter in a table that no first screen reads. Its index no longer agrees with it.
      const bytes = fs.readFileSync(file);
      bytes.write('X', bytes.indexOf('gondorLent') + 'gondor'.length);
      fs.writeFileSync(file, bytes);
    },
  ],
])('damage that is found %s leads to the latest good backup', async (_when, damage) => {
  const { dir, file, start } = await filledDesk();
  damage(file);
  const app = await start();
  const home = await app.home();
  await press(home.getByRole('dialog', { name: 'Your library was damaged' }), 'Restore');
  await home.getByText('Restored the backup').waitFor();
  await app.quit();
  expect(fs.globSync(`${dir}/library/damaged/*/library.sqlite`)).toHaveLength(1);
  await checkLibrary(await openLibrary({ dir }));
});

describe('after a crash', () => {
  test('a window is back where it was, with its work', async () => {
    const { dir, start } = makeDesk();
    const library = await openLibrary({ dir });
    const app = await start();
    const home = await app.home();
    await goTo(home, 'Scores');
    await press(home, 'New sheet for Catan');
    await home.getByLabel('Name of player 1').fill('Red');
    await expect.poll(async () => (await library.call('score:sheets'))[0].players[0].name).toBe('Red');
    // Playwright gives a crashed page up, so main does the looking.
    const seen = await app.electron.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await loaded;
      return webContents.executeJavaScript(`new Promise(function look(resolve) {
        const name = document.querySelector('[aria-label="Name of player 1"]')?.value;
        const notice = document.querySelector('[aria-label="Notices"] p')?.textContent;
        if (name && notice) resolve([name, notice.trim()]);
        else setTimeout(look, 50, resolve);
      })`);
    });
    expect(seen).toEqual(['Red', 'This window crashed, and is back with your work.']);
  });

  test('a worker starts again, and finishes its import', async () => {
    const { dir, start } = makeDesk();
    const decks = Array.from({ length: 400 }, (_, n) => [`in/${n}.dck`, fixture('rangers.dck')]);
    writeFiles(dir, Object.fromEntries(decks));
    const app = await start();
    const home = await app.home();
    await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
    await app.electron.evaluate(() => {
      process.on('worker', (worker) =>
        worker.on('message', ({ done }) => {
          if (done > 0 && !globalThis.crashedAt) {
            globalThis.crashedAt = done;
            void worker.terminate();
          }
        }),
      );
    });
    await drop(home, [`${dir}/in`]);
    await home.getByRole('dialog', { name: 'Imported 400 items' }).waitFor();
    expect(await app.electron.evaluate(() => globalThis.crashedAt)).toBeLessThan(400);
  });
});

test('the app and three command lines write to one library at once, and nothing is lost', async () => {
  const { dir, dataDir, start } = makeDesk();
  const decks = Array.from({ length: 450 }, (_, n) => [`${n % 3}/${n}.dck`, fixture('rangers.dck')]);
  const [own] = writeFiles(dir, { 'Own.dck': fixture('rangers.dck'), ...Object.fromEntries(decks) });
  const app = await start(own);
  const deck = await app.window('Own');
  await deck.getByRole('searchbox').fill('1R89');

  let isRunning = true;
  const imports = Promise.all(
    ['0', '1', '2'].map((name) => command(dataDir, 'import', path.join(dir, name))),
  );
  void imports.finally(() => (isRunning = false));
  let typed = '';
  while (isRunning) {
    typed += String(typed.length % 10);
    await deck.getByRole('textbox', { name: 'Notes' }).fill(typed);
  }
  await imports;
  expect(typed.length).toBeGreaterThan(1);
  await expect
    .poll(async () => JSON.parse((await command(dataDir, 'deck', 'show', 'own', '--json')).stdout).notes)
    .toBe(typed);
  expect(JSON.parse((await command(dataDir, 'list', 'decks', '--json')).stdout).items).toHaveLength(451);
});
