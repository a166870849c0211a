import { expect, test } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { fillLibrary } from '../support/items.ts';
import { openLibrary } from '../support/library.ts';
import { callFrom, drop, findAnything, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('Ctrl+K reaches a command, a game, a module, a deck and every kind of card', async () => {
  const { dir, start } = makeDesk();
  await fillLibrary(await openLibrary({ dir }));
  const app = await start();
  const home = await app.home();

  await findAnything(home, 'theme dark');
  await expect.poll(() => home.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
  await findAnything(home, 'zoom in');
  await expect.poll(() => home.evaluate(() => devicePixelRatio)).toBeGreaterThan(1);
  await findAnything(home, 'actual size');

  await findAnything(home, 'aeons end');
  await home.getByRole('heading', { level: 1, name: /Aeon.s End/ }).waitFor();
  await findAnything(home, 'wingspan');
  await home.getByRole('button', { name: 'New sheet for Wingspan' }).waitFor();

  await findAnything(home, 'village');
  await home.getByRole('dialog', { name: 'Village' }).getByLabel('Always draw it').check();
  await press(home, 'Done');
  await press(home, 'Draw');
  await home.getByRole('button', { name: 'Lock Village', exact: true, pressed: true }).waitFor();

  await findAnything(home, 'heron');
  await home.getByRole('dialog', { name: 'Heron' }).waitFor();
  await home.keyboard.press('Escape');

  await findAnything(home, 'aragorn ranger of the north');
  await press(home.getByRole('dialog'), 'Gondor ×2');
  const deck = await app.window('• Gondor');
  await findAnything(deck, 'athelas');
  await expect.poll(() => deck.getByRole('searchbox').inputValue()).toBe('1U94');
  await deck.keyboard.press('Enter');
  await deck.getByRole('group', { name: 'Free Peoples' }).getByText('Athelas').waitFor();
  await deck.close();

  await press(home, 'Done');
  await findAnything(home, 'gondor');
  await app.window('• Gondor');
});

test('Ctrl+K finds what has been added since its last use, also after its worker has stopped', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  await app.electron.evaluate(() => void process.once('worker', (worker) => (globalThis.reader = worker)));
  const titlesFound = async (query) =>
    (await callFrom(home, 'library:find', { query })).map(({ title }) => title);
  expect(await titlesFound('quillwort')).toEqual([]);
  await callFrom(home, 'score:create-module', { name: 'Quillwort' });
  expect(await titlesFound('quillwort')).toEqual(['Quillwort']);
  await app.electron.evaluate(() => globalThis.reader.terminate());
  expect(await titlesFound('quillwort')).toEqual(['Quillwort']);
});

test('a file that was opened is in the menu and the palette after a restart', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  await (await app.home()).getByRole('heading', { level: 1, name: 'Games' }).waitFor();
  await drop(await app.home(), writeFiles(dir, { 'Mine/R&D.dck': fixture('rangers.dck') }));
  await app.window('R&D');
  await app.quit();

  const again = await start();
  const home = await again.home();
  await findAnything(home, '');
  await again.window('R&D');
  const labels = await again.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .getMenuItemById('clear-recent')
      .menu.items.map(({ label }) => label),
  );
  expect(labels).toEqual(['Mine/R&&D.dck', '', 'Clear Recent Files']);
});

test('Ctrl+, opens the settings, and Ctrl+/ the shortcuts', async () => {
  const home = await (await makeDesk().start()).home();
  await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
  await home.keyboard.press('ControlOrMeta+,');
  await home.getByRole('radio', { name: 'Dark' }).click();
  await expect.poll(() => home.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
  await press(home, 'Done');
  await home.keyboard.press('ControlOrMeta+/');
  await expect
    .poll(() => home.getByRole('dialog').textContent())
    .toMatch(/Save As\s*Ctrl\+Shift\+S.*Ring-bearer/s);
});
