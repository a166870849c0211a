import { expect, test } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { copyStarterLibrary } from '../support/starter.ts';
import { press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('the tray places one line for a double-click, and can give a line any card', async () => {
  const { dir, start } = makeDesk();
  const app = await start(...writeFiles(dir, { 'Rohan.txt': fixture('decks/rohan-paste.txt') }));
  const deck = await app.window('Rohan');
  const tray = deck.getByRole('group', { name: 'Unplaced' });
  const lines = () => tray.locator('b').allTextContents();
  await expect.poll(lines).toContain('3 Aragorn');
  const before = await lines();

  await tray.getByRole('button', { name: /^Use / }).first().dblclick({ delay: 60 });
  await expect.poll(lines).toEqual(before.slice(1));
  await deck.getByRole('button', { name: 'Undo placing a line' }).click();
  await expect.poll(lines).toEqual(before);

  await tray.getByLabel('Find the card for Aragorn').click();
  await deck.getByRole('option', { name: 'Aragorn, Wingfoot' }).first().click();
  await tray.getByLabel('Find the card for Strider sword thing').pressSequentially('rangers sword');
  await deck.keyboard.press('Enter');
  await expect
    .poll(() => deck.getByRole('group', { name: 'Free Peoples' }).textContent())
    .toMatch(/3×.{0,9}Aragorn, Wingfoot.*3×.{0,9}Ranger.s Sword/s);
});

test('Find a Ring-bearer leads to one, and Missing keeps to its collection and its option', async () => {
  const { dir, dataDir, start } = makeDesk();
  await copyStarterLibrary(dataDir);
  const { call } = await openLibrary({ dir });
  const collectionId = await call('collection:create', { name: 'Cube', catalogueId: 'lotr' });
  const app = await start(...writeFiles(dir, { 'Herbs.txt': '3x Athelas\n' }));
  const deck = await app.window('Herbs');

  await press(deck, 'Find a Ring-bearer');
  await deck.keyboard.press('Enter');
  await expect.poll(() => deck.getByLabel('Ring-bearer', { exact: true }).inputValue()).not.toBe('');
  expect(await deck.getByRole('group', { name: 'Free Peoples' }).getByRole('listitem').count()).toBe(1);

  await press(deck, 'Missing');
  await deck.getByLabel('Collection').selectOption('Cube');
  await deck.getByLabel('Leave out copies').check();
  await press(deck, 'Done');
  await press(deck, 'Missing');
  await deck.getByRole('checkbox', { name: 'Leave out copies', checked: true }).waitFor();
  await press(deck, 'Add to want list');
  await deck.getByText('the want list of Cube').waitFor();
  const wanted = async (id) => Object.keys((await call('collection:view', { collectionId: id })).held);
  expect([await wanted(collectionId), await wanted('default')]).toEqual([
    expect.arrayContaining(['1U94']),
    [],
  ]);
});
