import path from 'node:path';
import { writeFiles } from '../support/files.ts';
import {
  enter,
  entryBox,
  entryStatus,
  importMagic,
  MANABOX,
  newCollection,
  OWN_CATALOGUE,
  previewFile,
  SPREADSHEET,
} from './collection.ts';
import { drop, goTo, press } from './driver.ts';

export default async function ({ app, dir, home, view }) {
  await goTo(home, 'Collection');
  await entryBox(home).waitFor();
  await view(home, 'collection-first');
  await press(home, 'Add a starter');
  await view(home, 'collection-starters');
  await press(home, 'Add Aragorn starter (The Fellowship of the Ring)');
  await press(home, 'Dismiss');

  const dialog = await previewFile(app, home, writeFiles(dir, { 'Binders.csv': SPREADSHEET })[0]);
  await view(home, 'collection-import', { manual: 'dark' });
  await dialog.getByRole('button', { name: 'Import without' }).click();
  await press(home, 'Dismiss');

  await enter(home, '1R13 x2', '12 foil', '1R50 want', '51 x2 want');
  await entryStatus(home).getByText('You want 2').waitFor();
  await home.getByRole('radio', { name: 'Owned' }).click();
  await home.getByRole('button', { name: 'The Fellowship of the Ring' }).click();
  await view(home, 'collection', { manual: 'light' });

  await press(home, 'Show as a grid');
  await view(home, 'collection-grid');
  await press(home, 'Show as a grid');

  await press(home, 'Details for the cards that you add');
  await entryBox(home).fill('legolas');
  await view(home, 'collection-entry');
  await entryBox(home).fill('');

  await home.getByRole('searchbox').fill('ranger north');
  await home.getByRole('button', { name: /^1R89/ }).click();
  await home.getByRole('group', { name: 'Lot 2' }).waitFor();
  await view(home, 'collection-lots');
  await press(home, 'Done');

  await home.getByRole('searchbox').fill('');
  await home.getByRole('group', { name: 'Sets' }).getByRole('button', { name: 'Kept as typed' }).click();
  await home.getByRole('button', { name: 'Gimli Box 1' }).click();
  await home.getByRole('combobox', { name: 'Which card is it?' }).focus();
  await view(home, 'collection-match');
  await home.getByRole('combobox', { name: 'Which card is it?' }).blur();
  await press(home, 'Done');

  await newCollection(home, 'Woodland', OWN_CATALOGUE);
  await view(home, 'collection-empty');
  await enter(home, 'Fox x2', 'Badger');
  await press(home, 'Edit the catalogue');
  await home.getByLabel('Name of Badger').waitFor();
  await view(home, 'collection-catalogue');
  await press(home, 'Done');

  await press(home, 'My collection');
  await entryBox(home).waitFor();
  await drop(home, writeFiles(dir, { 'ManaBox.csv': MANABOX }));
  await home.getByRole('button', { name: 'Make a new collection of them' }).waitFor();
  await view(home, 'collection-other-game');
  await press(home, 'Make a new collection of them');
  await press(home.getByRole('dialog', { name: 'Import into ManaBox' }), 'Import');
  await press(home, 'Dismiss');
  await view(home, 'collection-export');

  await importMagic(dir, path.join(dir, 'library'));
  await press(home, 'Match with a game');
  await home.getByRole('dialog').getByLabel('Game', { exact: true }).selectOption('magic');
  await home.getByText('kept as typed:').waitFor();
  await view(home, 'collection-move');
  await press(home, 'Match');
  await home.getByRole('button', { name: /^12 Ember Fox.*Creature/ }).waitFor();
  await view(home, 'collection-magic');
  await press(home, 'Show as a grid');
  await view(home, 'collection-magic-grid');
  await home.getByRole('button', { name: /^Open Mild Miller/ }).click();
  await home.getByRole('group', { name: 'Lot 1' }).waitFor();
  await view(home, 'collection-magic-card');
}
