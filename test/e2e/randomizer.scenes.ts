import { press } from './driver.ts';

export default async function ({ home, view }) {
  await home.getByText('Press Draw').waitFor();
  await view(home, 'randomizer-empty');
  for (const box of [
    'Dominion (2nd edition)',
    'Intrigue (2nd edition)',
    'Seaside (2nd edition)',
    'Prosperity (2nd edition)',
  ]) {
    await home.getByRole('checkbox', { name: box }).check();
  }
  await press(home, 'Draw');
  await home
    .getByRole('button', { name: /^Lock / })
    .nth(2)
    .click();
  await home.getByRole('button', { pressed: true }).waitFor();
  await view(home, 'randomizer', { manual: 'light' });
}
