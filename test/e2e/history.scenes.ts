import { writeFiles } from '../support/files.ts';
import { drop, goTo, press } from './driver.ts';
import { gameNightsCsv } from './game-nights.ts';

export default async function ({ home, dir, view }) {
  const show = (name) => home.getByRole('radio', { name, exact: true }).click();
  const reach = (name) => home.getByRole('heading', { name }).evaluate((heading) => heading.scrollIntoView());
  await goTo(home, 'History');
  await home.getByText('No plays yet').waitFor();
  await view(home, 'history-empty');
  await drop(home, writeFiles(dir, { 'Plays.csv': gameNightsCsv(260) }));
  await home.getByText('260 new plays').waitFor();
  await press(home, 'Done');
  await home.getByRole('list', { name: 'Plays of December 2025' }).waitFor();
  await view(home, 'history');

  await home
    .getByRole('button', { name: /Scythe/ })
    .first()
    .click();
  await home.getByText('Points by category').waitFor();
  await view(home, 'history-play');
  await press(home, 'Edit');
  await home.getByLabel('Scenario or board').waitFor();
  await view(home, 'history-form');
  await press(home, 'Cancel');
  await press(home, 'Back to the history');

  await show('Statistics');
  await home.getByText('Plays by month').waitFor();
  await view(home, 'history-statistics', { manual: 'light' });
  await press(home, 'Year in review');
  await home.getByRole('img', { name: /^2025 in review/ }).waitFor();
  await view(home, 'history-year', { manual: 'light' });
  await press(home, 'Done');
  await home.getByLabel('Game', { exact: true }).selectOption('Scythe');
  await home.getByText('Spread of scores').waitFor();
  await view(home, 'history-game');
  await reach('Win rate by player count');
  await view(home, 'history-game-rates');

  await show('Players');
  await home.getByRole('button', { name: /^Red / }).waitFor();
  await view(home, 'history-players');
  await home.getByRole('button', { name: /^Red / }).click();
  await home.getByText('Best partners').waitFor();
  await view(home, 'history-player');
}
