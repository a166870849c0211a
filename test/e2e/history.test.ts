import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';
import { gameNightsCsv } from './game-nights.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const hasFocus = (target) =>
  expect.poll(() => target.evaluate((one) => one === document.activeElement), { timeout: 30_000 }).toBe(true);
const isPng = (file) => fs.readFileSync(file).subarray(1, 4).toString() === 'PNG';

async function choose(page, name) {
  await press(page, 'More');
  await page.getByRole('menuitem', { name }).click();
}

test('a play is logged by keyboard, survives a quit halfway, and is corrected, shared and removed', async () => {
  const { dir, start } = makeDesk();
  const first = await start();
  const before = await first.home();
  await goTo(before, 'History');
  await press(before, 'Log a play');
  await hasFocus(field(before, 'Game'));
  await before.keyboard.type('cat');
  await before.getByRole('option', { name: 'Catan' }).waitFor();
  await before.keyboard.type('\nRed\n4+3\nBlue\n1o');
  await first.quit();

  const app = await start();
  const home = await app.home();
  await goTo(home, 'History');
  const resumed = home.getByText('This is what you had typed');
  await resumed.or(button(home, 'Log a play')).waitFor();
  if (!(await resumed.isVisible())) await press(home, 'Log a play');
  await press(home, 'Save the play');
  await home.getByText('“1o” is no score.').waitFor();
  await field(home, 'Date').focus();
  await home.keyboard.type('11032024');
  await field(home, 'Score of Blue').focus();
  await home.keyboard.type('10\n\n');
  await hasFocus(button(home, 'Save the play'));
  await button(home, 'Save the play').dblclick();
  const result = home.getByRole('list', { name: 'Result' });
  await result.getByText(/1st\s*Blue\s*10/).waitFor();
  await home.getByText('Nov 3, 2024').waitFor();

  await press(home, 'Edit');
  await field(home, 'Score of Red').fill('11');
  await press(home, 'Save the play');
  await result.getByText(/1st\s*Red\s*11/).waitFor();
  await press(home, 'Undo the correction');
  await result.getByText(/1st\s*Blue\s*10/).waitFor();

  await choose(home, 'Copy as text');
  await home.getByText('Copied the result.').waitFor();
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    'Catan, 2024-11-03\n1st Blue: 10\n2nd Red: 7',
  );
  await app.answerDialogs(path.join(dir, 'result.png'));
  await choose(home, 'Save as a picture');
  await home.getByText('Saved result.png.').waitFor();
  expect(isPng(path.join(dir, 'result.png'))).toBe(true);
  await choose(home, 'Send to BG Stats');
  await home.getByRole('dialog').getByRole('img').waitFor();
  await home.keyboard.press('Escape');

  // The same table again, in a game that they lose together.
  await choose(home, 'Log another play');
  await hasFocus(field(home, 'Score of Red'));
  await field(home, 'Game').fill('Pandemic');
  await home.keyboard.press('Enter');
  await home.getByRole('radio', { name: 'We lost' }).click();
  await press(home, 'Save the play');
  await result.getByText(/Lost\s*Blue/).waitFor();
  await choose(home, 'Remove this play');
  await home.getByText('1 play of 1 game').waitFor();
});

test('a figure opens its plays, and the filters are still there on the way back', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await goTo(home, 'History');
  await drop(home, writeFiles(dir, { 'Plays.csv': gameNightsCsv(120) }));
  await home.getByText('120 new plays').waitFor();
  await press(home, 'Done');
  await home.getByRole('radio', { name: 'Statistics' }).click();
  await field(home, 'Player').selectOption('Red');
  const wins = home.getByRole('button', { name: /^Wins/ });
  const count = await wins.locator('.number').textContent();
  await wins.click();
  await home.getByText('Won by Red').waitFor();
  await home.getByText(`${count} plays`, { exact: true }).waitFor();

  const row = home
    .getByRole('list', { name: /^Plays of/ })
    .getByRole('button')
    .nth(12);
  await row.click();
  await press(home, 'Back to the history');
  await hasFocus(row);
  await home.getByText(`${count} plays`, { exact: true }).waitFor();
  await press(home, 'Back to the statistics');

  await press(home, 'Year in review');
  await home.getByRole('img', { name: /^2025 in review/ }).waitFor();
  await app.answerDialogs(path.join(dir, 'year.png'));
  await press(home, 'Save as a picture');
  await home.getByText('Saved year.png.').waitFor();
  expect(isPng(path.join(dir, 'year.png'))).toBe(true);

  await field(home, 'From').focus();
  await home.keyboard.type('01022031');
  await home.getByText('No counted play matches').waitFor();
  expect(await field(home, 'From').inputValue()).toBe('2031-01-02');
  await press(home, 'Clear the filters');
  await app.answerDialogs(path.join(dir, 'out.csv'));
  await press(home, 'Export as CSV');
  await home.getByText('Exported out.csv.').waitFor();
  expect(new Set(fs.readFileSync(path.join(dir, 'out.csv'), 'utf8').match(/sample:\d+/g)).size).toBe(120);
});
