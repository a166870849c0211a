import fs from 'node:fs';
import { expect, test } from 'vitest';
import { PROJECT_DIR } from '../support/files.ts';
import { findAnything, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

test('Help opens by F1, the menu and Ctrl+K, and its links, pictures and search work', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  const scripts = [];
  home.on('request', (request) => scripts.push(request.url()));
  const hasLoadedManual = () => scripts.some((url) => /\/manual-[\w-]+\.js$/.test(url));

  await goTo(home, 'Files');
  await press(home, 'Bin');
  await press(home, 'Settings');
  await home.getByRole('dialog').waitFor();
  await home.keyboard.press('F1');
  const help = await app.window('Files and backups – Help');
  await expect.poll(() => focusedText(help)).toBe('Take something back');
  await press(home, 'Done');
  expect(hasLoadedManual()).toBe(false);

  await goTo(home, 'Play');
  await app.clickMenu(home, 'help');
  await expect.poll(() => help.title()).toBe('Play – Help');
  const article = help.getByRole('article');
  await expect.poll(() => article.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(800);

  const scrollTop = () => help.getByRole('region', { name: 'Page' }).evaluate((page) => page.scrollTop);
  const link = article.getByRole('link', { name: 'writing a package' });
  await link.scrollIntoViewIfNeeded();
  const leftAt = await scrollTop();
  await link.dblclick();
  await expect.poll(() => help.title()).toBe('Game packages – Help');
  expect(await scrollTop()).toBe(0);
  await press(help, 'Back');
  await expect.poll(scrollTop).toBe(leftAt);
  expect(leftAt).toBeGreaterThan(0);

  await help.keyboard.press('ControlOrMeta+F');
  await help.keyboard.type('smartscreen');
  await help.keyboard.press('Enter');
  await expect.poll(() => focusedText(help)).toBe('Install on Windows');
  await help.reload();
  await expect.poll(() => focusedText(help)).toBe('Install on Windows');

  await findAnything(home, 'bring in plays');
  await expect.poll(() => focusedText(help)).toBe('Bring in your plays');
  expect(hasLoadedManual()).toBe(true);
  await findAnything(home, 'apple silicon');
  await expect.poll(() => focusedText(help)).toBe('Install on a Mac');
  // The card Helpless begins with the same letters.
  await findAnything(home, 'help');
  await expect.poll(() => help.title()).toBe('Play – Help');

  await help.keyboard.press('ControlOrMeta+1');
  await home.getByRole('heading', { level: 1, name: 'Games' }).waitFor();
  expect(app.pages()).toHaveLength(2);
});

test('About credits the data, and has the licence of each library and font that was built in', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  await findAnything(home, 'about sideboard');
  await home.getByText('dominiontabs').waitFor();
  await press(home, 'Show the sources in full');
  await app.window('Bundled data – Help');

  await home.getByRole('radio', { name: 'Libraries and fonts' }).click();
  const entries = await home
    .getByRole('list', { name: 'Libraries and fonts' })
    .getByRole('listitem')
    .allTextContents();
  const entryOf = (name) => entries.find((entry) => entry.startsWith(`${name} `));
  // One each from the main process, the windows and a board's frame, and those that no bundler sees.
  for (const name of ['fast-xml-parser', 'svelte', 'libxslt-wasm', 'better-sqlite3', 'libxml2', 'libxslt'])
    expect(entryOf(name), name).toContain('Permission is hereby granted');
  for (const font of fs.readdirSync(`${PROJECT_DIR}/node_modules/@fontsource-variable`))
    expect(entryOf(`@fontsource-variable/${font}`), font).toContain('SIL OPEN FONT LICENSE');
  expect(entryOf('eslint')).toBeUndefined();
});
