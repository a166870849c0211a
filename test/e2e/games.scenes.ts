import { gameNights } from '../main/games/logs.ts';
import { writeFiles } from '../support/files.ts';
import { drop, goTo, press } from './driver.ts';

export default async function ({ home, dir, view }) {
  await goTo(home, 'Games');
  await home.getByRole('region', { name: 'Welcome' }).waitFor();
  await view(home, 'games-welcome');

  await drop(home, writeFiles(dir, { 'BGStatsExport.json': gameNights({ plays: 240 }) }));
  await home.getByText('240 new plays').waitFor();
  await view(home, 'games-import');
  await press(home.getByRole('dialog'), 'Import');
  await home.getByRole('heading', { name: 'On my shelf' }).waitFor();
  await press(home, 'Dismiss');

  await home.getByRole('searchbox').fill('dominion');
  await home.getByTitle('Dominion', { exact: true }).click();
  await home.getByRole('heading', { name: 'Recent plays' }).waitFor();
  await view(home, 'game');
  await press(home, 'Back to the shelf');
  await home.getByRole('searchbox').fill('');
  await home.getByRole('region', { name: 'Recent plays' }).waitFor();
  await view(home, 'games', { manual: 'light' });

  await press(home, 'What shall we play?');
  await home.getByLabel('Time we have').selectOption('An hour');
  await press(home, 'Pick for us');
  await view(home, 'games-tonight', { manual: 'dark' });
}
