import path from 'node:path';
import { expect, test } from 'vitest';
import { writeLargeScryfall } from '../main/cards/game-samples.ts';
import { drop, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('a catalogue above the limit on other files comes in with progress, and can be cancelled', async () => {
  const { dir, start } = makeDesk();
  const file = path.join(dir, 'default-cards.json');
  writeLargeScryfall(file, 25_000, { withShops: true });
  const home = await (await start()).home();
  await home.getByRole('navigation').waitFor();

  await drop(home, [file]);
  await home.locator('progress[value]').waitFor();
  await press(home, 'Cancel');
  await press(home.getByRole('dialog', { name: 'Cancelled after 0 items' }), 'Done');

  await drop(home, [file]);
  await home.getByRole('dialog').getByText('Added · 25,000 printings').waitFor({ timeout: 60_000 });
  await press(home.getByRole('dialog'), 'Done');
  await home.getByLabel('power holds').selectOption('Free text');
  await home.locator('progress').waitFor();
  await home.locator('progress').waitFor({ state: 'detached' });
  expect(await home.getByLabel('power holds').inputValue()).toBe('text');
});
