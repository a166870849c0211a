import fs from 'node:fs';
import { fixture, writeFiles } from '../support/files.ts';
import { drop, findAnything, goTo, press } from './driver.ts';

export default async function ({ app, home, dir, view }) {
  const viewDialog = async (title, name) => {
    await home.getByRole('dialog', { name: title }).waitFor();
    await view(home, name);
    await home.keyboard.press('Escape');
    await home.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await goTo(home, 'Randomizer');
  await press(home, 'Draw');
  await drop(home, writeFiles(dir, { 'Decks/Rangers and Uruks.dck': fixture('rangers.dck') }));
  await (await app.window('Rangers and Uruks')).close();

  await press(home, 'Find anything');
  await home.getByRole('option', { name: 'Rangers and Uruks.dck' }).waitFor();
  await view(home, 'palette-empty');
  await home.keyboard.type('rang');
  await home.getByRole('option', { name: "Ranger's Bow" }).first().waitFor();
  await view(home, 'palette', { manual: 'dark' });
  await home.keyboard.type('zzz');
  await home.getByText('Nothing has all').waitFor();
  await viewDialog('Find anything', 'palette-nothing');

  await findAnything(home, 'witch');
  await viewDialog('Witch', 'found-game-card');
  await findAnything(home, 'athelas');
  await viewDialog('Athelas', 'found-deck-card');
  await findAnything(home, 'shortcuts');
  await viewDialog('Keyboard shortcuts', 'shortcuts');
  await findAnything(home, 'about');
  await viewDialog('About Sideboard', 'about');

  while (fs.globSync(`${dir}/library/backups/*.sqlite`).length === 0) await home.waitForTimeout(200);
  await press(home, 'Settings');
  await home.getByRole('list', { name: 'Backups' }).waitFor();
  await viewDialog('Settings', 'settings');

  for (const file of fs.globSync(`${dir}/library/library.sqlite*`)) fs.rmSync(file);
  await goTo(home, 'Files');
  await viewDialog('Your library is missing', 'loss');
}
