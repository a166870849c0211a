import { scoreAgricola, startAgricola } from './agricola.ts';
import { goTo, press } from './driver.ts';

export default async function ({ home, view }) {
  await startAgricola(home);
  await view(home, 'sheet-empty');
  await scoreAgricola(home);
  await home.getByRole('heading', { name: 'Land and crops' }).scrollIntoViewIfNeeded();
  await view(home, 'sheet', { manual: 'light' });
  await home.getByLabel('Total of Red').getByRole('button').click();
  await view(home, 'sheet-workings');
  await press(home, 'Done');

  await press(home, 'All sheets');
  await home.getByText('Your sheets').waitFor();
  await view(home, 'scores');
  await home.getByRole('button', { name: /^Agricola/ }).click();
  await press(home, 'Finish');
  await home.getByLabel('Notes').fill('A short harvest for Green.');
  await view(home, 'sheet-finish');
  await press(home, 'Save to history');
  await home.getByRole('dialog').waitFor({ state: 'hidden' });

  await goTo(home, 'Scores');
  await press(home, 'New sheet for Dominion');
  for (const card of ['Gardens', 'Distant Lands', 'Wolf Den'])
    await home.getByLabel('Add rows for').pressSequentially(`${card}\n`);
  await home.getByLabel('Name of player 4').fill('');
  await home.getByRole('option', { name: 'Yellow' }).waitFor();
  await view(home, 'sheet-dominion');

  await goTo(home, 'Randomizer');
  await home.getByLabel('Game', { exact: true }).selectOption('dominion');
  await press(home, 'Draw');
  await press(home, 'Score this game');
  await press(home, 'Timer');
  await home.locator('summary', { hasText: 'Set-up' }).click();
  await view(home, 'sheet-kingdom');

  await press(home, 'All sheets');
  await home.getByRole('spinbutton', { name: 'Players' }).fill('8');
  await press(home, 'New sheet for Free categories');
  await home.getByLabel('Category 1, Red').fill('12+o');
  await home.getByLabel('Category 2, Player 5').fill('2040');
  await press(home, 'Options for Blue');
  await view(home, 'sheet-general');
  await home.keyboard.press('Escape');

  await press(home, 'All sheets');
  await press(home, 'Edit a copy of Puerto Rico');
  await press(home, 'Create');
  await home.getByRole('button', { name: /^Guild hall staffed/ }).click();
  await view(home, 'module-controls');
  await home.getByRole('radio', { name: 'Calcs' }).click();
  await home.getByRole('button', { name: /^Residence/ }).click();
  await home.getByLabel('Range 1').fill('0-7');
  await home.getByText('No bracket holds 8-9').waitFor();
  await view(home, 'module-editor', { manual: 'light' });
}
