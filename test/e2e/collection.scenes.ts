import { writeFiles } from '../support/files.ts';
import {
  enter,
  entryBox,
  entryStatus,
  newCollection,
  OWN_CATALOGUE,
  previewFile,
  SPREADSHEET,
} from './collection.ts';
import { goTo, press } from './driver.ts';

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

  await press(home, 'Match with a game');
  await home.getByRole('dialog').getByLabel('Game', { exact: true }).selectOption('lotr');
  await home.getByText('kept as typed:').waitFor();
  await view(home, 'collection-move');
}
