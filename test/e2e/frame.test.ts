import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fixture, PROJECT_DIR, writeFiles } from '../support/files.ts';
import { dck, ORCHARD } from '../support/samples.ts';
import { appEnv, drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const freePeoples = async (deck) =>
  /Free Peoples\s*(\d+)/.exec(await deck.getByRole('group', { name: 'Free Peoples' }).textContent())[1];

test('a double-click on a cold start opens the deck alone, and edits outlive a kill', async () => {
  const { dir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Rangers é.dck': fixture('rangers.dck') });
  const app = await start(pathToFileURL(file).href);
  const deck = await app.window('Rangers é');
  expect(app.pages()).toHaveLength(1);
  await deck.getByRole('searchbox').fill('1R89');
  await deck.keyboard.press('Enter');
  await app.window('• Rangers é');
  await app.kill();

  const restarted = await start(file);
  const again = await restarted.window('• Rangers é');
  expect(await freePeoples(again)).toBe('31');
  await again.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => again.title()).toBe('Rangers é');
  await restarted.clickMenu(again, 'redo');
  await expect.poll(() => freePeoples(again)).toBe('31');
});

test('File > Open opens a deck, and a change by another program is noticed and not overwritten', async () => {
  const { dir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') });
  const app = await start();
  const home = await app.home();
  await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
  await app.answerDialogs(file);
  await app.clickMenu(home, 'open');
  const deck = await app.window('Rangers');

  const theirs = dck(['1R89', 4, 'FellowShip']);
  fs.writeFileSync(file, theirs);
  await deck.getByText('Another program has changed').waitFor();
  await press(deck, 'Save');
  await deck.getByText('Not saved:').waitFor();
  expect(fs.readFileSync(file, 'utf8')).toBe(theirs);
  await press(deck, 'Load the file');
  await expect.poll(() => freePeoples(deck)).toBe('4');
});

test('a dropped folder ends in a report, and the library searches, exports, removes and restores', async () => {
  const { dir, start } = makeDesk();
  writeFiles(`${dir}/in`, { ...ORCHARD, '<img src=x>.dck': dck(), 'Cut.dck': '<Deck>\n<Cards></Deck>' });
  const app = await start();
  const home = await app.home();
  await goTo(home, 'Files');
  await drop(home, [`${dir}/in`]);
  expect(await home.getByRole('dialog', { name: 'Imported 2 items' }).textContent()).toMatch(
    /Cut\.dck, line 2.*Orchard.*<img src=x>/s,
  );
  await press(home, 'Done');

  await home.getByRole('searchbox').fill('ORCH');
  await expect.poll(() => home.getByRole('button', { name: /^Export / }).count()).toBe(1);
  await app.answerDialogs(`${dir}/orchard.zip`);
  await press(home, 'Export Orchard');
  await home.getByText('Exported orchard.zip').waitFor();
  expect(fs.existsSync(`${dir}/orchard.zip`)).toBe(true);
  await press(home, 'Remove Orchard');
  await home.getByText('Nothing matches').waitFor();
  await press(home, 'Undo');
  await home.getByRole('button', { name: /^Orchard/ }).click();
  await app.window('Orchard – Sideboard');
});

test('a long import can be cancelled', async () => {
  const { dir, start } = makeDesk();
  const deck = fixture('rangers.dck');
  writeFiles(`${dir}/in`, Object.fromEntries(Array.from({ length: 4000 }, (_, n) => [`${n}.dck`, deck])));
  const home = await (await start(`${dir}/in`)).home();
  await press(home, 'Cancel');
  expect(await home.getByRole('dialog').textContent()).toMatch(/Cancelled after/);
});

test('what the command line writes shows up in an open window', async () => {
  const { dir, dataDir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') });
  const home = await (await start()).home();
  await goTo(home, 'Files');
  await home.getByRole('button', { name: 'Export Dominion' }).first().waitFor();
  execFileSync('node', [path.join(PROJECT_DIR, 'bin/sideboard.mjs'), 'import', file], {
    env: appEnv(dataDir),
  });
  await expect.poll(() => home.getByRole('button', { name: 'Export Rangers' }).count()).toBe(1);
});

test('the theme and a window’s size are remembered', async () => {
  const { start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
  await app.clickMenu(home, 'theme-dark');
  await app.resize(home, 1000, 700);
  await app.quit();
  const again = await (await start()).home();
  await expect
    .poll(() => again.evaluate(() => [innerWidth, matchMedia('(prefers-color-scheme: dark)').matches]))
    .toEqual([1000, true]);
});

test('a page is sandboxed, runs no inline script, and can neither fetch nor open windows', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
  const seen = await home.evaluate(async () => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    const fetched = await fetch('./index.html').then(
      () => true,
      () => false,
    );
    return {
      node: typeof require + typeof process,
      ran: 'ran' in window,
      fetched,
      opened: window.open('about:blank'),
    };
  });
  expect(seen).toEqual({ node: 'undefinedundefined', ran: false, fetched: false, opened: null });
  expect(await app.withWindow(home, ({ webContents }) => webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
  });
  expect(app.faults.splice(0).join()).toMatch(/Content Security Policy/);
});
