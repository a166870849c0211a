// What holds for every window, whatever tool it shows.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { ORCHARD } from '../support/samples.ts';
import { callFrom, drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('an error covers nothing, goes when its cause is mended, and stays behind with its screen', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  const error = home.getByRole('region', { name: 'Notices' }).getByRole('img', { name: 'error' });
  const [file] = writeFiles(dir, { 'in-the-way': '' });
  const exportTo = async (out) => {
    await app.answerDialogs(out);
    await home.getByRole('button', { name: 'Export Dominion' }).first().press('Enter');
  };
  await goTo(home, 'Files');

  await exportTo(`${file}/Dominion.zip`);
  expect(overlap(await error.first().boundingBox(), await home.locator('main').boundingBox())).toBe(false);
  await exportTo(`${dir}/Dominion.zip`);
  await home.getByText('Exported Dominion.zip').waitFor();
  expect(await error.count()).toBe(0);

  await exportTo(`${file}/Dominion.zip`);
  await error.first().waitFor();
  await expect
    .poll(async () => {
      await goTo(home, 'Files');
      await goTo(home, 'Scores');
      return error.count();
    })
    .toBe(0);
});

test('what is being typed outlives Close Window and Quit', async () => {
  const { dir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') });
  const app = await start();
  const home = await app.home();
  await app.doubleClick(file);
  const deck = await app.window('Rangers');
  await deck.getByLabel('Deck name').press('End');
  await deck.keyboard.type(' of Ithilien');
  await deck.close();

  await goTo(home, 'Scores');
  await press(home, 'New sheet for Catan');
  await home.getByLabel('Name of player 1').pressSequentially('Blue');
  await app.quit();

  const { call } = await openLibrary({ dir });
  expect((await call('decks:get', { deckId: 'rangers' })).name).toBe('Rangers of Ithilien');
  expect((await call('score:sheets'))[0].players[0].name).toBe('Blue');
});

test('a removed game waits in the Bin through a restart, and a dropped backup offers Restore', async () => {
  const { dir, start } = makeDesk();
  const library = await openLibrary({ dir, starter: true });
  library.write(ORCHARD);
  await library.import('orchard');
  await library.cli('backup', library.at('Mine.sideboard'));
  await library.cli('remove', 'games', 'orchard');

  const home = await (await start()).home();
  await goTo(home, 'Files');
  await press(home, 'Bin (1)');
  await press(home, 'Delete Orchard for good');
  await press(home, 'Delete for good');
  await home.getByText('The Bin is empty').waitFor();

  await drop(home, [library.at('Mine.sideboard')]);
  await press(home.getByRole('dialog', { name: 'Restore this backup?' }), 'Restore');
  await home.getByText('Restored the backup').waitFor();
  expect((await library.cli('list', 'games')).items.map(({ id }) => id)).toContain('orchard');
});

test('a window cannot name a file that the user did not choose', async () => {
  const { dir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Cards.csv': 'ID,Count\n1_1,2\n' });
  const home = await (await start()).home();
  await home.locator('main').waitFor();
  const importCards = () => callFrom(home, 'collection:import', { source: { path: file }, mode: 'add' });

  await expect(callFrom(home, 'library:open', { paths: [file] })).rejects.toThrow('Choose or drop');
  await expect(callFrom(home, 'backups:restore', { file })).rejects.toThrow('Choose or drop');
  await expect(importCards()).rejects.toThrow('Choose or drop');
  expect(await callFrom(home, 'collection:counts')).toEqual({});
});

test('on a Mac the keys take Cmd, and Cmd+Z does nothing behind a dialog', async () => {
  const { dir, start } = makeDesk();
  const app = await start(...writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') }));
  const deck = await app.window('Rangers');
  await deck.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (Macintosh; Intel Mac OS X)' }),
  );
  await deck.reload();
  const notes = async () => (await callFrom(deck, 'decks:get', { deckId: 'rangers' })).deck.notes;
  const before = await notes();
  await deck.getByRole('textbox', { name: 'Notes' }).fill('Bid low');
  await expect.poll(notes).toBe('Bid low');

  await deck.keyboard.press('Meta+/');
  await deck.getByRole('dialog').getByText('Cmd+Shift+S').waitFor();
  await deck.keyboard.press('Meta+Z');
  // There the menu hears the keys too.
  await app.clickMenu(deck, 'undo');
  await press(deck, 'Done');
  expect(await notes()).toBe('Bid low');

  await deck.keyboard.press('Meta+Z');
  await expect.poll(notes).toBe(before);
});

// Windows does not let a folder with open files be renamed.
test.skipIf(process.platform === 'win32')(
  'the app stops and says so when its folder is renamed',
  async () => {
    const { dataDir, start } = makeDesk();
    const app = await start();
    const home = await app.home();
    await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
    await app.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = ({ message }) => new Promise(() => (globalThis.said = message));
    });
    fs.renameSync(dataDir, `${dataDir} moved`);

    await expect(callFrom(home, 'campaign:create', { name: 'Moor' })).rejects.toThrow('has stopped');
    expect(await app.electron.evaluate(() => globalThis.said)).toMatch(/moved, renamed or deleted/);
    expect(fs.existsSync(`${dataDir}/library.sqlite`)).toBe(false);
  },
);
