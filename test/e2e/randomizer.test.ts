import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { expansionXml, gameXml, modulePlist } from '../support/samples.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const drawnOn = (home) =>
  home.getByRole('list', { name: 'Drawn cards' }).getByRole('heading').allTextContents();

test('a game made in the editor is exported, imported elsewhere and drawn from under a rule', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  const answer = async (label, text) => {
    await home.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
    await home.keyboard.press('Enter');
    await home.getByRole('dialog').waitFor({ state: 'hidden' });
  };

  await goTo(home, 'Randomizer');
  await press(home, 'Make a game');
  await answer('Title', 'Orchard');
  await home.getByRole('spinbutton', { name: 'Cards in a draw' }).fill('3');
  await home.getByLabel('New card').fill('Quince');
  await home.getByLabel('Its price').fill('5');
  await home.keyboard.press('Enter');
  await home.getByLabel('New card').fill('quince');
  await home.keyboard.press('Enter');
  await home.getByText('has Quince already').waitFor();
  await press(home, 'Paste cells…');
  await home
    .getByLabel('Cells')
    .fill('Name\tCost\tTags\nApple\t2\tred\nCherry\t3\tred\nPear\t2\t\nPlum\t4\t');
  await press(home, 'Add 4 cards');
  await home.getByLabel('Tags of Plum').fill('red');
  await press(home, 'Remove Pear');
  await press(home, 'Undo removing Pear');
  await home.getByLabel('Title of Pear').fill('Plum');
  await home.getByText('has a card with this title').waitFor();
  await home.keyboard.press('Escape');
  await home.getByRole('radio', { name: 'Set-up' }).click();
  await press(home, 'Condition');
  await home.getByLabel('Rule', { exact: true }).fill('sum kind=main:9..');
  await home.getByRole('radio', { name: 'Cards' }).click();
  await press(home, 'Add a language');
  await answer('Language code', 'de');
  await home.getByLabel('Title of Apple').fill('Apfel');

  await app.answerDialogs(path.join(dir, 'out'));
  await press(home, 'Export…');
  await press(home, 'As a folder');
  await home.getByText('Exported orchard').waitFor();
  const folder = path.join(dir, 'out/orchard');
  expect(fs.globSync('*/*', { cwd: folder }).sort()).toEqual([
    'de/__game.xml',
    'de/base-game.xml',
    'en/__game.xml',
    'en/base-game.xml',
  ]);
  await app.quit();

  const other = await (await makeDesk().start(folder)).home();
  await other
    .getByRole('dialog')
    .getByRole('button', { name: /^Orchard/ })
    .click();
  await other.getByText('8 possible selections').waitFor();
  await other.getByLabel('Language', { exact: true }).selectOption('de');
  await other.getByRole('radio', { name: 'Rules' }).click();
  await press(other, 'Add a rule');
  await other.getByRole('spinbutton', { name: 'At least' }).fill('3');
  await other.getByLabel('Field').selectOption('Tag');
  await other.getByRole('checkbox', { name: 'red' }).check();
  await press(other, 'Save rule');
  await other.getByText('1 possible selection', { exact: true }).waitFor();
  await press(other, 'Draw');
  await expect.poll(() => drawnOn(other)).toEqual(['Apfel', 'Cherry', 'Plum']);
});

test('a draw is kept as a preset, a code and a played game, and goes on to its score sheet', async () => {
  const { dir, start } = makeDesk();
  writeFiles(dir, {
    'in/harbour/en/__game.xml': gameXml({ id: 'harbour', title: 'Harbour', size: 6 }),
    'in/harbour/en/ships.xml': expansionXml(
      'ships',
      [...'abcdefghijkl'].map((letter) => `ship-${letter}`),
      { game: 'harbour' },
    ),
    'in/harbour.plist': modulePlist([{ type: 'textbox', title: 'Cargo' }]),
  });
  const app = await start(path.join(dir, 'in'));
  const home = await app.home();
  const dialog = home.getByRole('dialog');
  await press(dialog, 'Done');
  await goTo(home, 'Randomizer');

  const alchemy = home.getByRole('checkbox', { name: 'Alchemy' });
  await alchemy.check();
  await press(home, 'Clear');
  await press(home, 'Undo');
  await expect.poll(() => alchemy.isChecked()).toBe(true);
  await home.getByRole('radio', { name: 'Rules' }).click();
  await home.getByRole('checkbox', { name: 'No attacks' }).check();
  await press(home, 'Save as a preset');
  await dialog.getByLabel('Preset name').fill('Gentle');
  await press(dialog, 'Save');
  await home.getByLabel('Preset', { exact: true }).selectOption('No rules');
  await home.getByRole('checkbox', { name: 'No attacks', checked: false }).waitFor();
  await home.getByLabel('Preset', { exact: true }).selectOption('Gentle');
  await home.getByRole('checkbox', { name: 'No attacks', checked: true }).waitFor();

  await home.getByLabel('Game', { exact: true }).selectOption('harbour');
  await home.getByText('924 possible').waitFor();
  await press(home, 'Draw');
  await press(home, 'Mark as played');
  await home.getByRole('button', { name: 'Show the play' }).waitFor();
  const played = await drawnOn(home);
  await press(home, 'Copy');
  await press(dialog, 'Copy as text');
  await home.getByText('Copied the set-up').waitFor();
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toContain(`ships: ${played.join(', ')}`);

  await home.getByRole('radio', { name: 'Rules' }).click();
  await home.getByRole('checkbox', { name: 'Cards not played yet' }).check();
  await press(home, 'Draw');
  await expect.poll(async () => new Set([...played, ...(await drawnOn(home))]).size).toBe(12);
  await press(home, 'Paste');
  await dialog.getByLabel('Names, code or link').fill('NOT-A-CODE');
  await press(dialog, 'Put on the table');
  await dialog.getByText('mistyped').waitFor();
  await dialog.getByLabel('Names, code or link').fill(/Code: (.*)/.exec(copied)[1]);
  await press(dialog, 'Put on the table');
  await expect.poll(() => drawnOn(home)).toEqual(played);

  await press(home, 'Score this game');
  await home.getByText('Cargo').first().waitFor();
  const sheets = await home.evaluate(() => globalThis.sideboard.call('score:sheets', '{}'));
  expect(sheets).toContain(played.join(', '));
});
