// Steps in the collection screen, for its tests, its scenes and its benchmark.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { SCRYFALL } from '../main/cards/game-samples.ts';
import { PROJECT_DIR, writeFiles } from '../support/files.ts';
import { appEnv, press } from './driver.ts';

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

/** On the command line, so that the window stays where it is. */
export function importMagic(dir, dataDir) {
  const [file] = writeFiles(dir, { 'cards.json': SCRYFALL });
  const env = { ...appEnv(dataDir), ELECTRON_RUN_AS_NODE: '1' };
  return promisify(execFile)(process.execPath, [path.join(PROJECT_DIR, 'out/main/cli.cjs'), 'import', file], {
    env,
  });
}

export const MANABOX = `Binder Name,Binder Type,Name,Set code,Set name,Collector number,Foil,Rarity,Quantity,ManaBox ID,Purchase price,Condition,Language,Purchase price currency
Red binder,binder,Ember Fox,FDN,First Dawn,12,normal,common,4,1001,0.25,near_mint,en,EUR
Red binder,binder,Ember Fox,DSK,Late Dusk,7,foil,rare,1,1002,3.50,near_mint,en,EUR
Red binder,binder,Tide Caller,FDN,First Dawn,45,normal,mythic,2,1003,12,excellent,de,EUR
Trades,binder,Mild Miller,FDN,First Dawn,30,foil,common,1,1004,0.80,near_mint,en,EUR
Trades,binder,Sow // Reap,FDN,First Dawn,20,normal,common,3,1005,0.10,played,en,EUR
Trades,binder,Goat Token,TFDN,First Dawn Tokens,1,normal,common,6,1006,,near_mint,en,EUR
`;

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
