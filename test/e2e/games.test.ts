import { expect, test } from 'vitest';
import { fixture, PROJECT_DIR, writeFiles } from '../support/files.ts';
import { drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('a log comes in through its preview, goes with one Undo, and tonight’s game is picked from it', async () => {
  const { dir, start } = makeDesk();
  const home = await (await start()).home();
  const welcome = home.getByRole('region', { name: 'Welcome' });
  await welcome.waitFor();

  const files = ['bgstats.json', 'bgg-collection.csv'].map((name) => [name, fixture(`play-logs/${name}`)]);
  await drop(home, writeFiles(dir, Object.fromEntries(files)));
  const preview = home.getByRole('dialog');
  await preview.getByText('2 new games').waitFor();
  await preview.getByLabel('Harbour Lights is').selectOption('Azul');
  await preview.getByText('1 new game', { exact: true }).waitFor();
  await press(preview, 'Import');
  await home.getByText('1 game owned · 2 plays').waitFor();

  await press(home.getByRole('region', { name: 'Notices' }), 'Undo');
  await welcome.waitFor();
  await home.keyboard.press('ControlOrMeta+Shift+Z');
  await home.getByRole('region', { name: 'Recent plays' }).getByText('Ada won with 31').waitFor();

  await press(home, 'What shall we play?');
  await press(home, 'Pick for us');
  expect(await home.getByRole('region', { name: 'The pick' }).getByRole('heading').textContent()).toBe(
    'Orchard Race',
  );
  await home.getByLabel('Time we have').selectOption('30 minutes');
  await home.getByText('Nothing fits').waitFor();

  await home.getByLabel('Time we have').selectOption('An hour');
  await home.getByRole('checkbox', { name: 'Ada' }).uncheck();
  await home.getByLabel('Guests', { exact: true }).fill('2');
  await home.keyboard.press('Tab');
  await press(home.getByRole('region', { name: 'The pick' }), 'Log a play');
  expect(await home.getByLabel('Player 1', { exact: true }).inputValue()).toBe('Bo');
});

test('a game is added by its name, keeps what is typed on Quit, and has the randomizer’s boxes', async () => {
  const { start } = makeDesk();
  const app = await start();
  let home = await app.home();
  await press(home, 'Add a game');
  await home.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('dominion');
  await home.keyboard.press('Enter');
  await home.getByRole('checkbox', { name: 'Alchemy' }).check();
  await home.locator('input[type=file]').setInputFiles(`${PROJECT_DIR}/resources/icon.png`);
  await home.getByRole('button', { name: 'Remove the cover' }).waitFor();
  await home.getByLabel('Tags').pressSequentially('deck building, quick');
  await home.getByLabel('Notes').pressSequentially('Sleeved');
  await app.quit();

  home = await (await start()).home();
  await goTo(home, 'Games');
  await home.getByRole('searchbox').fill('quick');
  await home.getByTitle('Dominion').locator('img').click();
  expect(await home.getByLabel('Tags').inputValue()).toBe('deck building, quick');
  expect(await home.getByRole('textbox', { name: 'Notes' }).inputValue()).toBe('Sleeved');
  await home.getByRole('button', { name: /^Draw a set-up/ }).click();
  await home.getByRole('radio', { name: 'Boxes' }).check();
  expect(await home.getByRole('checkbox', { name: 'Alchemy' }).isChecked()).toBe(true);
  expect(await home.getByRole('checkbox', { name: 'Menagerie' }).isChecked()).toBe(false);
});

test('the rail has room for every tool in the smallest window, and a tool can be hidden', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  await app.resize(home, 900, 600);
  const rail = home.getByRole('navigation', { name: 'Tools' });
  await rail.getByRole('button', { name: 'Files' }).waitFor();
  expect(await rail.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  await press(rail, 'Settings');
  await home.getByRole('checkbox', { name: 'Campaign' }).uncheck();
  await rail.getByRole('button', { name: 'Campaign', includeHidden: true }).waitFor({ state: 'detached' });
});
