import fs from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const namesOn = (home) => home.getByRole('rowheader').locator('.name').allTextContents();

test('the shelf sorts, finds by card, tags, exports and restores', async () => {
  const { dir, start } = makeDesk();
  writeFiles(dir, {
    'old/Block/Rangers.dck': fixture('rangers.dck'),
    'old/Herbs.txt': '3x Athelas\n1x Tom Bombardment\n',
    'out/.keep': '',
  });
  const app = await start(`${dir}/old`);
  const home = await app.home();
  await press(home, 'Done');
  await goTo(home, 'Decks');
  await expect
    .poll(() => home.getByRole('row', { name: 'Rangers' }).innerText())
    .toMatch(/Block\s+Frodo.*Isengard.*Gondor.*Fellowship Block.*0\s+71/s);

  await press(home, 'Missing');
  await expect.poll(() => namesOn(home)).toEqual(['Herbs', 'Rangers']);
  await press(home, 'Missing');
  await expect.poll(() => namesOn(home)).toEqual(['Rangers', 'Herbs']);
  await home.getByRole('searchbox').fill('uruk shaman');
  await expect.poll(() => namesOn(home)).toEqual(['Rangers']);
  await home.getByRole('searchbox').fill('');

  await home.getByLabel('Select all').check();
  await press(home, 'Tags');
  await home.getByLabel('New tag').fill('Lent out');
  await home.keyboard.press('Enter');
  await home.getByRole('checkbox', { name: 'Lent out', checked: true }).waitFor();
  await press(home, 'Done');

  await app.answerDialogs(`${dir}/out`);
  await press(home, 'Export');
  await press(home, 'Save as PDF');
  await home.getByText('Exported Rangers.pdf and Herbs.pdf').waitFor();
  expect(fs.readFileSync(`${dir}/out/Rangers.pdf`, 'latin1')).toMatch(/^%PDF.*\/Title \(Rangers\)/s);

  await press(home, 'Remove');
  await home.getByText('No decks yet').waitFor();
  await press(home, 'Undo');
  await expect.poll(() => namesOn(home)).toEqual(['Rangers', 'Herbs']);
});

test('a pasted list opens as a deck, a suggestion places its doubtful line, and it copies out again', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  const clipboard = () => app.electron.evaluate((electron) => electron.clipboard.readText());
  await goTo(home, 'Decks');
  await app.electron.evaluate((electron) =>
    electron.clipboard.writeText('Frodo, Son of Drogo\n2x Legolas\n3x Athelas'),
  );
  await press(home, 'Paste a list');
  const deck = await app.window('Pasted deck');
  await press(deck, 'Use Legolas, Greenleaf (1R50)');
  await deck.getByRole('group', { name: 'Unplaced' }).waitFor({ state: 'detached' });

  await press(deck, 'Export');
  await press(deck, 'Copy as Gemp text');
  await expect.poll(clipboard).toContain('2x Legolas, Greenleaf\n3x Athelas');
});
