// Steps in the collection screen, for its tests, its scenes and its benchmark.
import { press } from './driver.ts';

export const entryBox = (home) => home.getByRole('combobox', { name: 'Add a card' });
export const entryStatus = (home) => home.getByRole('region', { name: 'Quick entry' }).getByRole('status');

export async function enter(home, ...lines) {
  await entryBox(home).focus();
  for (const line of lines) {
    await home.keyboard.type(line);
    await home.keyboard.press('Enter');
  }
}

export async function newCollection(home, name, game) {
  await press(home, 'New collection');
  await home.getByRole('dialog').getByLabel('Name').fill(name);
  if (game) await home.getByRole('dialog').getByLabel('Game').selectOption({ label: game });
  await press(home, 'Create');
  await home.getByRole('heading', { level: 1, name }).waitFor();
}

export const OWN_CATALOGUE = 'Another game: a catalogue of my own';

/** Returns the dialog once it shows the preview. */
export async function previewFile(app, home, file) {
  await app.answerDialogs(file);
  await press(home, 'Import');
  await press(home, 'Choose a CSV file');
  await home.getByRole('table').waitFor();
  return home.getByRole('dialog');
}

export const SPREADSHEET = `Qty;Card;Set;No.;Foil;Condition;Binder;Paid
2;Aragorn, Ranger of the North;FotR;89;;Near mint;Red binder;12,50
1;Aragorn, Ranger of the North;FotR;89;yes;Mint;Red binder;40,00
4;Aragorn's Bow;FotR;90;;Played;Red binder;3,00
3;Hobbit Sword;FotR;299;;;Box 1;
1;Gimli;;;;;Box 1;
two;Athelas;FotR;94;;;Box 1;
1;Playtest card;;;;;Box 1;
4;Goblin Runner;FotR;178;;;Box 2;
`;
