import { expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { enter, entryBox, importMagic, MANABOX, newCollection, OWN_CATALOGUE } from './collection.ts';
import { drop, goTo, press } from './driver.ts';
import { expectListed, openCollection, paste } from './collection-desk.ts';

test('a catalogue of the user’s own grows from pasted cells and from typing', async () => {
  const { app, home } = await openCollection();
  await newCollection(home, 'Woodland', OWN_CATALOGUE);
  await press(home, 'Edit the catalogue');
  await press(home, 'Import a list of cards');
  await home.getByLabel('Cells or lines to import').focus();
  await paste(app, home, 'Name\tSet\tNumber\nFox\tSpring\t1\nOwl\tSpring\t2\nHare\tWinter\t1');
  await home.getByText('3 rows, with 3 cards new to the catalogue.').waitFor();
  await press(home.getByRole('dialog'), 'Import');
  await expectListed(home, 'All cards', { Fox: 0, Owl: 0, Hare: 0 });

  await enter(home, 'fox x2', '2', 'Badger x3');
  await expectListed(home, 'Owned', { Badger: 3, Fox: 2, Owl: 1 });
  await home.getByRole('button', { name: /Spring\s*3\/3/ }).waitFor();

  await press(home, 'Edit the catalogue');
  const form = home.getByRole('form', { name: 'New card' });
  await form.getByLabel('Name').fill('Stoat');
  await form.getByLabel('Set').fill('Winter');
  await home.keyboard.press('Enter');
  await home.getByLabel('Name of Stoat').waitFor();
  await home.getByLabel('Name of Fox').fill('Red Fox');
  await press(home, 'Done');
  await expectListed(home, 'Missing', { Hare: 0, Stoat: 0 });
  await expectListed(home, 'Owned', { Badger: 3, 'Red Fox': 2, Owl: 1 });

  await enter(home, '7 Wonders');
  await home.getByRole('option', { name: 'Add “7 Wonders” to the catalogue' }).click();
  await expectListed(home, 'Owned', { '7 Wonders': 1, Badger: 3, 'Red Fox': 2, Owl: 1 });
  await entryBox(home).press('ControlOrMeta+Z');
  await expectListed(home, 'All cards', { Badger: 3, 'Red Fox': 2, Owl: 1, Hare: 0, Stoat: 0 });

  await goTo(home, 'Files');
  await home.getByRole('searchbox').fill('woodland');
  await home.getByRole('button', { name: 'Woodland 6 copies of 3 cards' }).click();
  await press(home, 'More for Woodland');
  await home.getByRole('menuitem', { name: 'Remove this collection' }).click();
  await home.getByRole('heading', { level: 1, name: 'My collection' }).waitFor();
});

test('a dropped table is previewed, and no row moves under the pointer', async () => {
  const { desk, home } = await openCollection();
  await home.getByText('No cards here').waitFor();
  const [other] = writeFiles(desk.dir, { 'not chosen.csv': 'Qty,Name\n1,Athelas' });
  for (const [name, input] of Object.entries({
    'takes-file': { path: other },
    'create-for-file': { path: other },
    preview: { source: { path: other } },
    import: { source: { path: other } },
  })) {
    const reply = home.evaluate(
      (sent) => sideboard.call(...sent),
      [`collection:${name}`, JSON.stringify(input)],
    );
    expect(await reply).toContain('not-chosen');
  }
  await drop(
    home,
    writeFiles(desk.dir, {
      'mine.csv':
        'Quantity,Card Name,Set,Number\n1,Athelas,1,94\n1,Goblin Runner,1,178\nmany,East Road,1,320',
    }),
  );
  await press(home.getByRole('dialog'), 'Import without 1 faulty row');
  await expectListed(home, 'Owned', { '1U94': 1, '1U178': 1 });

  const clickOn = async (name, times) => {
    const { x, y } = await home.getByRole('button', { name }).boundingBox();
    for (let click = 1; click <= times; click++) {
      await home.mouse.move(x + 8, y + 8);
      await home.mouse.down({ clickCount: click });
      await home.mouse.up({ clickCount: click });
    }
  };
  await clickOn('Athelas (1U94): one less', 2);
  await home.getByText('1 copy of 1 card').waitFor();
  await expectListed(home, 'Owned', { '1U94': 0, '1U178': 1 });

  await home.getByRole('searchbox').fill('rarity:R culture:gondor set:1 type:companion');
  await home.getByText('No match in Owned').waitFor();
  await expectListed(home, 'Missing', { '1R89': 0, '1R96': 0 });
  await clickOn('(1R89): one more', 3);
  await home.getByRole('spinbutton', { name: '1R96' }).click();
  await home.keyboard.type('12');
  await home.getByText('16 copies of 3 cards').waitFor();
  await expectListed(home, 'Missing', { '1R89': 3, '1R96': 12 });
  await home.keyboard.press('ControlOrMeta+Z');
  await expectListed(home, 'Missing', { '1R89': 3, '1R96': 0 });

  await home.getByRole('searchbox').fill('');
  await expectListed(home, 'Owned', { '1R89': 3, '1U178': 1 });
  await home.getByLabel('Order').selectOption('sort:name');
  await press(home, 'Show as a grid');
  await press(home, 'Open Aragorn, Ranger of the North (1R89)');
  await home.getByRole('spinbutton', { name: 'For trade' }).fill('2');
  await press(home, 'Done');
  await expectListed(home, 'For trade', { '1R89': 2 });
});

test('another game’s export gets a collection, which moves onto that game’s cards and back', async () => {
  const { desk, home } = await openCollection();
  await entryBox(home).waitFor();
  await drop(home, writeFiles(desk.dir, { 'ManaBox.csv': MANABOX }));
  await press(home, 'Make a new collection of them');
  await press(home.getByRole('dialog', { name: 'Import into ManaBox' }), 'Import');
  await home.getByText('17 copies of 6 cards · 29.60 EUR paid').waitFor();
  expect(await home.getByRole('radio', { name: 'Missing' }).count()).toBe(0);

  await importMagic(desk.dir, desk.dataDir);
  await press(home, 'Match with a game');
  await home.getByRole('dialog').getByLabel('Game', { exact: true }).selectOption('magic');
  await home.getByText('5 cards found in the catalogue, and 1 kept as typed: Goat Token.').waitFor();
  await press(home, 'Match');
  await expectListed(home, 'Missing', { 'Borrowed Hour': 0, Mountain: 0 });
  await home.getByRole('searchbox').fill('trades sow');
  await expectListed(home, 'Owned', { 'Sow // Reap': 3 });
  await home.getByRole('searchbox').fill('shanty');
  await expectListed(home, 'Owned', { 'Tide Caller': 2 });

  await home.getByRole('button', { name: /^45 Tide Caller/ }).click();
  await home.getByRole('dialog').getByText('hum a shanty').waitFor();
  await home.getByRole('spinbutton', { name: 'For trade' }).fill('2');
  // On its way to 12 the count is 1, which must not shorten the trade list.
  await home.getByRole('spinbutton', { name: 'Copies', exact: true }).click();
  await home.keyboard.type('12');
  await home.getByText('12 copies owned').waitFor();
  await press(home, 'Done');
  await expectListed(home, 'For trade', { 'For trade: Tide Caller': 2 });

  for (const step of ['changing', 'changing', 'moving'])
    await home
      .locator('header')
      .getByRole('button', { name: `Undo ${step}` })
      .click();
  await home.getByText('17 copies of 6 cards · 29.60 EUR paid · Your own catalogue').waitFor();
});
