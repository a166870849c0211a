import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PLAYERS, startAgricola, TOTALS, totalsOn } from './agricola.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';
import { callIn, field, finish, startImported, totals } from './score.ts';

/** What each player has, from Fields down to Begging cards. */
const COLUMNS = [
  '4 2 5 0 8 3 1 2 1 c 4 4 3+4-2 0 1',
  '6 4 9 3 2 0 7 0 2 s 3 5 3 1 0',
  '1 0 0 0 0 0 0 9 0 w 2 2 0 -1 2',
  '3 1 2 1 4 6 3 3 0 c 3 3 7 2 0',
].map((column) => column.split(' '));

const focused = (page) => page.evaluate(() => document.activeElement.closest('[aria-label]').ariaLabel);

/** Down a column, past its row for ties, and on to the top of the next. */
async function typeColumn({ keyboard }, keys) {
  for (const typed of keys) await keyboard.type(`${typed}\n`);
  await keyboard.press('Enter');
}

/** Resolves once all that the page has sent is on disk, since writes are done in order. */
function saved(page) {
  return callIn(page, 'journal:undo', { scope: 'sheets/0' });
}

test('four players are scored by keyboard, and killing the app halfway loses nothing', async () => {
  const { start } = makeDesk();
  const app = await start();
  const first = await app.home();
  await startAgricola(first);
  for (const [index, name] of PLAYERS.entries())
    await first.getByLabel(`Name of player ${index + 1}`).fill(name);
  await first.getByLabel('Name of player 1').press('Enter');
  expect(await focused(first)).toBe('Fields, Red');
  await first.keyboard.press('Tab');
  expect(await focused(first)).toBe('Fields, Blue');
  await first.keyboard.press('Shift+Tab');
  for (const keys of COLUMNS.slice(0, 2)) await typeColumn(first, keys);
  await saved(first);
  await app.kill();

  const again = await start();
  const home = await again.home();
  // Which screen was open is a preference, and those may be lost in a crash.
  await goTo(home, 'Scores');
  await home.getByRole('button', { name: /^Agricola/ }).click();
  await totals(home).toEqual([...TOTALS.slice(0, 2), '−7', '−7']);
  expect(await field(home, 'Card points, Red').inputValue()).toBe('3+4-2');

  // The rest in a window so narrow that segments are lists, and with the totals hidden.
  await again.resize(home, 900, 600);
  await home.getByRole('combobox', { name: 'Fields, Green' }).waitFor();
  await press(home, 'Hide totals');
  await field(home, 'Fields, Green').focus();
  for (const keys of COLUMNS.slice(2)) await typeColumn(home, keys);
  await totals(home).toEqual(['?', '?', '?', '?']);
  await press(home, 'Reveal totals');
  await totals(home).toEqual(TOTALS);

  await field(home, 'Total of Red').getByRole('button').press('Enter');
  await home.getByText('4 rooms × clay 1 = 4').waitFor();
  await press(home, 'Done');
  await press(home, 'Finish');
  await home.getByText('Nobody touched Building resources left').waitFor();
  await home.getByLabel('Date').pressSequentially('11032024');
  expect(await finish(home)).toMatchObject({
    date: '2024-11-03',
    seats: [{ rank: 2 }, { rank: 1 }, { rank: 4 }, { rank: 2 }],
  });

  await press(home, 'Correct the sheet');
  await field(home, 'Building resources left, Yellow').fill('2');
  await press(home, 'Finish');
  expect((await finish(home)).seats).toMatchObject([
    { rank: 3 },
    {},
    {},
    { rank: 2, tieBreaker: 'Most building resources' },
  ]);

  await home.getByRole('button', { name: 'Play again' }).dblclick();
  await totals(home).toEqual(['−7', '−7', '−7', '−7']);
  expect(await callIn(home, 'score:sheets')).toHaveLength(1);
});

test('a module is written in the editor, exported, and scored with in another library', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await goTo(home, 'Scores');
  await press(home, 'New module');
  await home.getByRole('dialog').waitFor();
  await home.keyboard.type('Harbour\n');
  const form = home.getByRole('region', { name: 'Module' });
  const open = (part) => form.getByRole('radio', { name: part }).click();
  const add = async (noun, kind, fields) => {
    await press(form, `Add a ${noun}`);
    await field(form, 'Kind').selectOption(kind);
    for (const [label, text] of Object.entries(fields)) await field(form, label).fill(text);
  };

  await add('control', 'Count', { Title: 'Fish', Variable: 'fish' });
  await add('control', 'Choice of points', { Title: 'Boat', Segments: 'None\nSkiff\nSloop' });
  await form.getByText('It has 3 segments and 2 numbers').waitFor();
  expect(await home.getByRole('button', { name: 'Export strict' }).isDisabled()).toBe(true);
  await field(form, 'Points').fill('0\n2\n5');

  await open('Calcs');
  await add('calc', 'Multiply', { Title: 'Crates', Variables: 'crates', Times: '4' });
  await form.getByText('Nothing sets “crates”').waitFor();
  await add('calc', 'Divide', {
    Title: 'Packing',
    Variables: 'fish',
    'Divided by': '3',
    'Result goes to': 'crates',
  });
  await form.getByText('“crates” is used before it is set').waitFor();
  await press(form, 'Move Packing up');
  await add('calc', 'Award by rank', { Title: 'Most fish', Variables: 'fish', 'Points by place': '10' });
  await press(form, 'Remove Most fish');
  await press(home, 'Undo the last change');
  await open('About');
  await field(form, 'Author').pressSequentially('Someone');
  await home.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => field(form, 'Author').inputValue()).toBe('');
  await field(form, 'Author').pressSequentially('The harbour club');

  await field(home, 'Fish, Player 1').fill('7');
  await totals(home).toEqual(['18', '0']);
  const file = path.join(dir, 'harbour.plist');
  await app.answerDialogs(file);
  await press(home, 'Export strict');
  await home.getByText('Strict export left out the calcs “Most fish”').waitFor();
  await press(home, 'Export');
  await expect
    .poll(() => fs.readFileSync(file, 'utf8'), { timeout: 30_000 })
    .toMatch(/The harbour club.*x-calcs/s);
  await app.quit();

  const other = await (await makeDesk().start(file)).home();
  await startImported(other);
  await field(other, 'Fish, Player 1').fill('7');
  await field(other, 'Fish, Player 2').fill('9');
  await other.keyboard.type('\nsl');
  await totals(other).toEqual(['8', '27']);
});

test('round by round adds rounds as they are filled, and the lowest can win', async () => {
  const home = await (await makeDesk().start()).home();
  await goTo(home, 'Scores');
  await press(home, 'New sheet for Round by round');
  await field(home, 'Game').fill('Golf');
  await home.getByRole('radio', { name: 'Lowest wins' }).click();
  await home.getByRole('button', { name: 'Timer' }).dblclick();
  await field(home, 'Round 1, Player 1').focus();
  await home.keyboard.type('5\n6\n7');
  await field(home, 'Round 1, Player 2').fill('9');
  await totals(home).toEqual(['18', '9']);

  await field(home, 'Round 2, Player 2').pressSequentially('100');
  await totals(home).toEqual(['18', '109']);
  await home.keyboard.press('ControlOrMeta+Z');
  await totals(home).toEqual(['18', '9']);
  expect(await field(home, 'Round 2, Player 2').inputValue()).toBe('');

  await field(home, 'Round 2, Player 1').fill('6 o');
  await press(home, 'Finish');
  await home.getByText('“6 o” (Round 2, Player 1) is not a number').waitFor();
  await press(home, 'Cancel');
  await field(home, 'Round 2, Player 1').fill('');
  await home.keyboard.type('12,500+1 200');
  await totals(home).toEqual(['13712', '9']);

  for (let seats = 2; seats < 8; seats++) await press(home, 'Add a player');
  await expect.poll(() => totalsOn(home)).toHaveLength(8);
  const isCut = (total) =>
    total.scrollWidth > total.clientWidth || total.offsetWidth > total.closest('th').offsetWidth;
  expect(await field(home, 'Total of Player 1').evaluate(isCut)).toBe(false);
  await expect.poll(() => home.getByRole('timer').textContent(), { timeout: 30_000 }).not.toBe('0:00');
  await home.getByRole('button', { name: 'Pause the timer' }).click();
  await home.getByRole('button', { name: 'Resume the timer' }).waitFor();
  await press(home, 'Finish');
  expect(await finish(home)).toMatchObject({
    minutes: expect.any(Number),
    gameTitle: 'Golf',
    lowestWins: true,
    seats: { 0: { score: 13712, rank: 8 } },
  });
});

test('a Dominion kingdom is drawn in German, scored on the rows of its cards, and in the history once', async () => {
  const home = await (await makeDesk().start()).home();
  await goTo(home, 'Randomizer');
  await field(home, 'Game').selectOption('dominion');
  await field(home, 'Language').selectOption('de');
  const changes = { locked: ['gardens', 'distant-lands', 'wolf-den'], players: 2 };
  await callIn(home, 'randomizer:set', { gameId: 'dominion', changes });
  await press(home, 'Draw');
  for (const card of ['Gärten', 'Ferne Lande', 'Wolfsbau']) await home.getByText(card).first().waitFor();
  await home.getByRole('button', { name: 'Mark as played' }).dblclick();
  await home.getByRole('button', { name: 'Score this game' }).dblclick();

  await home.locator('summary', { hasText: 'Set-up' }).click();
  await home.getByText(/Ferne Lande.*Gärten|Gärten.*Ferne Lande/s).waitFor();
  await field(home, 'Name of player 1').fill('Red');
  await field(home, 'Name of player 2').fill('Blue');
  const answers = {
    'Cards in deck, Red': '31',
    'Gardens, Red': '4',
    'Wolf Den: cards held only once, Red': '1',
    'Distant Lands on the Tavern mat, Blue': '2',
    'Provinces, Blue': '1',
  };
  for (const [cell, answer] of Object.entries(answers)) await field(home, cell).fill(answer);
  await totals(home).toEqual(['9', '14']);
  await press(home, 'Finish');
  expect(await finish(home)).toMatchObject({
    gameId: 'dominion',
    setup: { cards: expect.arrayContaining(['gardens', 'distant-lands']) },
    seats: [
      { name: 'Red', score: 9 },
      { name: 'Blue', score: 14, isWinner: true },
    ],
  });
  await press(home, 'Back to the history');
  await home.getByText('1 play of 1 game').waitFor();

  await goTo(home, 'Randomizer');
  await press(home, 'Show the play');
  await home
    .getByRole('list', { name: 'Result' })
    .getByText(/1st\s*Blue\s*14/)
    .first()
    .waitFor();
});
