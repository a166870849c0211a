import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { enter, entryBox, entryStatus, previewFile, SPREADSHEET } from './collection.ts';
import { press } from './driver.ts';
import { expectListed, openCollection, paste } from './collection-desk.ts';

test('quick entry remembers the set, guesses nothing, and can be undone', async () => {
  const { home } = await openCollection();
  await enter(home, '1R89 x2', '90', '4c90 foil', '91 x3', '91 -1', '1c299 want x4', 'My lucky proxy');
  const owned = { 'My lucky proxy': 1, '1R89': 2, '1R90': 1, '4C90': 1, '4R91': 2 };
  await expectListed(home, 'Owned', owned);

  await enter(home, '999');
  await entryStatus(home).getByText('has no “999”').waitFor();
  await entryBox(home).fill('');
  await enter(home, 'aragorn');
  await entryStatus(home).getByText('Choose a card').waitFor();
  await home.keyboard.press('ArrowDown');
  await home.keyboard.press('Enter');
  await entryStatus(home).getByText('Added 1 × Aragorn, Ranger of the North (1R89). You own 3.').waitFor();
  expect(await entryBox(home).inputValue()).toBe('');

  await home.keyboard.press('ControlOrMeta+Z');
  await expectListed(home, 'Owned', owned);
  await expectListed(home, 'Wanted', { '1C299': 4 });
  await home.getByRole('button', { name: /The Fellowship of the Ring\s*2\/365/ }).waitFor();

  await press(home, 'Add a starter');
  await press(home, 'Add Aragorn starter (The Fellowship of the Ring)');
  await home.getByText('67 copies of').waitFor();
  await expectListed(home, 'Wanted', { '1C299': 2 });
});

test('a printing has several lots, which are there after a restart and in the export', async () => {
  const { desk, app, home } = await openCollection();
  await enter(home, '1R89 x3');
  await expectListed(home, 'Owned', { '1R89': 3 });
  await home.getByRole('button', { name: /^1R89/ }).click();
  await home.getByRole('group', { name: 'Lot 1' }).waitFor();
  await press(home, 'Add a lot');
  const lot = home.getByRole('group', { name: 'Lot 2' });
  await lot.getByRole('spinbutton', { name: 'Copies' }).fill('2');
  await lot.getByLabel('Foil').check();
  for (const [label, text] of Object.entries({
    Condition: 'Mint',
    Language: 'German',
    Location: 'Safe',
    Note: 'Signed, twice',
  }))
    await lot.getByLabel(label).fill(text);
  await home.keyboard.press('Escape');
  await home.getByText('2 foil · Mint · German · Safe · Signed, twice').waitFor();
  await app.quit();

  const again = await openCollection(desk);
  await again.home.getByRole('searchbox').fill('signed safe');
  await expectListed(again.home, 'All cards', { '1R89': 5 });
  // On its way to 12 the count is 1, which must not cost the foils their details.
  await again.home.getByRole('spinbutton').click();
  await again.home.keyboard.type('12');
  await again.home.getByText('12 copies of 1 card').waitFor();
  const out = path.join(desk.dir, 'out.csv');
  await again.app.answerDialogs(out);
  await press(again.home, 'Export as CSV');
  await again.home.getByText('Exported out.csv').waitFor();
  const card = '1R89,"Aragorn, Ranger of the North",The Fellowship of the Ring,89';
  expect(fs.readFileSync(out, 'utf8').split('\r\n').slice(1)).toEqual([
    `10,${card},,,,,,`,
    `2,${card},yes,Mint,German,Safe,"Signed, twice",`,
    '',
  ]);
});

test('an import is previewed, its columns can be corrected, and pasted cells can replace it', async () => {
  const { desk, app, home } = await openCollection();
  const dialog = await previewFile(app, home, writeFiles(desk.dir, { 'Binders.csv': SPREADSHEET })[0]);
  await dialog
    .getByText('8 rows, with 16 copies of 6 cards, 1 foil, 77.00 paid and 2 cards kept as typed.')
    .waitFor();
  await dialog.getByText('“two” is not a count').waitFor();
  await dialog.getByText('“Gimli” fits several cards').waitFor();
  expect(await dialog.getByLabel('Binder').inputValue()).toBe('location');
  await dialog.getByLabel('Paid').selectOption('none');
  await dialog.getByText('left out: Paid').waitFor();
  await dialog.getByLabel('Paid').selectOption('paid');
  await dialog.getByText('left out: Paid').waitFor({ state: 'detached' });
  await press(dialog, 'Import without 1 faulty row');
  const rest = { 'Playtest card': 1, '1R89': 3, '1R90': 4, '1U178': 4, '1C299': 3 };
  await expectListed(home, 'Owned', { ...rest, Gimli: 1 });
  await home.getByText('Played · Red binder').waitFor();
  await home.getByText('16 copies of 6 cards · 77.00 paid').waitFor();

  await home.getByRole('button', { name: 'Gimli Box 1' }).click();
  await home.getByRole('combobox', { name: 'Which card is it?' }).fill('1R13');
  await home.keyboard.press('Enter');
  await expectListed(home, 'Owned', { ...rest, '1R13': 1 });

  await entryBox(home).focus();
  await paste(app, home, '2C1\t5\r\n2c2\t1\r\n');
  await dialog.getByRole('radio', { name: 'Replace it' }).check();
  await press(dialog, 'Replace');
  await expectListed(home, 'Owned', { '2R1': 5, '2C2': 1 });
  await press(home, 'Undo importing the pasted cells');
  await expectListed(home, 'Owned', { ...rest, '1R13': 1 });

  // Large enough to go to a worker.
  await previewFile(
    app,
    home,
    writeFiles(desk.dir, { 'Large.csv': `ID,Qty\n${'1R89,1\n'.repeat(12_000)}` })[0],
  );
  await press(dialog, 'Import');
  await expectListed(home, 'Owned', { ...rest, '1R13': 1, '1R89': 12_003 });
});
