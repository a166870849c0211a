import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { modulePlist } from '../support/samples.ts';
import { PLAYERS, startAgricola, TOTALS, totalsOn } from './agricola.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

/** What each player has, from Fields down to Begging cards. */
const COLUMNS = [
  '4 2 5 0 8 3 1 2 1 c 4 4 3+4-2 0 1',
  '6 4 9 3 2 0 7 0 2 s 3 5 3 1 0',
  '1 0 0 0 0 0 0 9 0 w 2 2 0 -1 2',
  '3 1 2 1 4 6 3 3 0 c 3 3 7 2 0',
].map((column) => column.split(' '));

const field = (page, label) => page.getByLabel(label, { exact: true });
const focused = (page) => page.evaluate(() => document.activeElement.closest('[aria-label]').ariaLabel);
const totals = (page) => expect.poll(() => totalsOn(page), { timeout: 30_000 });

/** Down a column, past its row for ties, and on to the top of the next. */
async function typeColumn({ keyboard }, keys) {
  for (const typed of keys) await keyboard.type(`${typed}\n`);
  await keyboard.press('Enter');
}

async function startImported(home) {
  await home
    .getByRole('dialog')
    .getByRole('button', { name: /^Harbour/ })
    .click();
  await press(home, 'New game of Harbour');
}

function callIn(page, name, input = {}) {
  const send = async ([call, text]) => JSON.parse(await window.sideboard.call(call, text)).value;
  return page.evaluate(send, [name, JSON.stringify(input)]);
}

/** Saves from the Finish dialog, and returns the only play in the history. */
async function finish(home) {
  await press(home, 'Save to history');
  await home.getByRole('button', { name: 'Correct the sheet' }).waitFor();
  const { plays } = await callIn(home, 'history:plays', { limit: 9 });
  expect(plays).toHaveLength(1);
  return plays[0];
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
    await press(form, `Add ${noun}`);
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

test('an open sheet follows its module’s file', async () => {
  const { dir, start } = makeDesk();
  const save = (fixed) =>
    writeFiles(dir, {
      'harbour.plist': modulePlist(
        [{ title: 'Fish', type: 'textboxVar', varname: 'fish' }],
        [{ type: 'multiplyAdd', var1: 'fish', fixed }],
      ),
    });
  const home = await (await start(...save(2))).home();
  await startImported(home);
  await field(home, 'Fish, Player 1').fill('7');
  await totals(home).toEqual(['14', '0']);
  save(3);
  await totals(home).toEqual(['21', '0']);
  save('many');
  await home.getByText('fixed must be a number').waitFor();
  await totals(home).toEqual(['21', '0']);

  writeFiles(dir, {
    'harbour.plist': modulePlist([{ title: 'Catch', type: 'textboxVar', varname: 'fish', addAlso: true }]),
  });
  await home.getByText('“Fish” becomes “Catch”').waitFor();
  await press(home, 'Use that version');
  await totals(home).toEqual(['7', '0']);
  await home.getByText('another version').waitFor({ state: 'hidden' });

  const { module } = await callIn(home, 'score:draft', { moduleId: 'harbour' });
  await callIn(home, 'score:save-draft', {
    moduleId: 'harbour',
    module: { ...module, calcs: [{ type: 'min', var1: [] }] },
  });
  await home.getByText('uses its last version without any. It needs a variable.').waitFor();
});

test('round by round adds rounds as they are filled, and the lowest can win', async () => {
  const home = await (await makeDesk().start()).home();
  await goTo(home, 'Scores');
  await press(home, 'New game of Round by round');
  await field(home, 'Game').fill('Golf');
  await home.getByRole('radio', { name: 'Lowest wins' }).click();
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

  for (let seats = 2; seats < 8; seats++) await press(home, 'Add player');
  await expect.poll(() => totalsOn(home)).toHaveLength(8);
  const isCut = (total) =>
    total.scrollWidth > total.clientWidth || total.offsetWidth > total.closest('th').offsetWidth;
  expect(await field(home, 'Total of Player 1').evaluate(isCut)).toBe(false);
  await press(home, 'Finish');
  expect(await finish(home)).toMatchObject({
    gameTitle: 'Golf',
    lowestWins: true,
    seats: { 0: { score: 13712, rank: 8 } },
  });
});

test('the keyboard reaches every row of a sheet that is too large to draw whole', async () => {
  const { dir, start } = makeDesk();
  const rows = Array.from({ length: 160 }, (_, row) => ({
    title: `Row ${row}`,
    type: row % 5 === 0 ? 'label' : 'textbox',
  }));
  const home = await (await start(...writeFiles(dir, { 'harbour.plist': modulePlist(rows) }))).home();
  await startImported(home);
  await home.getByLabel('Name of player 1').press('Enter');
  expect(await field(home, 'Row 81, Player 1').count()).toBe(0);
  await home.keyboard.type(`${'1\n'.repeat(128)}7`);
  await totals(home).toEqual(['128', '7']);
  await home.getByRole('rowheader', { name: 'Row 81' }).scrollIntoViewIfNeeded();
  expect(await field(home, 'Row 81, Player 1').inputValue()).toBe('1');
});
