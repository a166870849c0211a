import { expect, test } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { modulePlist } from '../support/samples.ts';
import { drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';
import { callIn, field, finish, startImported, totals } from './score.ts';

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

test('a module of the user’s meets a file of its name, and keeps its plays and answers through renames', async () => {
  const { dir, start } = makeDesk();
  const home = await (await start()).home();
  const form = home.getByRole('region', { name: 'Module' });
  await goTo(home, 'Scores');
  await press(home, 'New module');
  await home.getByRole('dialog').waitFor();
  await home.keyboard.type('Azul\n');
  await press(form, 'Add a control');
  await field(form, 'Title').fill('Tiles');
  await press(home, 'All sheets');

  await drop(home, writeFiles(dir, { 'same-name.plist': fixture('score/same-name.plist') }));
  await press(home.getByRole('dialog'), 'Keep both');
  await home.getByText('Added beside yours').waitFor();
  await press(home, 'Done');
  const azuls = home.getByRole('listitem').filter({ has: home.getByRole('heading', { name: 'Azul' }) });
  expect(await azuls.count()).toBe(3);

  const own = azuls.filter({ hasText: 'Your own' }).first();
  await own.getByRole('button', { name: 'New sheet' }).dblclick();
  await field(home, 'Tiles, Player 1').fill('5');
  await press(home, 'Finish');
  await finish(home);
  await press(home, 'Play again');
  await field(home, 'Tiles, Player 1').fill('8');
  await press(home, 'All sheets');
  await press(own, 'Edit Azul');
  await form.getByRole('button', { name: /^Tiles/ }).click();
  await field(form, 'Title').fill('Wall');
  await form.getByRole('radio', { name: 'About' }).click();
  await field(form, 'Name').fill('Our mosaic');
  await press(home, 'All sheets');

  await home.getByRole('button', { name: /^Azul/ }).click();
  await home.getByText('“Tiles” becomes “Wall”').waitFor();
  await press(home, 'Use that version');
  expect(await field(home, 'Wall, Player 1').inputValue()).toBe('8');
  await press(home, 'Finish');
  await press(home, 'Save to history');
  await press(home, 'Back to the history');
  await home.getByText('2 plays of 1 game').waitFor();
});

test('imported sheets become a module, and an open sheet follows a merge of players and its Undo', async () => {
  const { dir, start } = makeDesk();
  const home = await (await start()).home();
  const log = JSON.parse(Buffer.from(fixture('play-logs/bgstats.json')).toString());
  const rows = [
    { label: 'Apples', scores: { 1: '20', 2: '12' } },
    { label: 'Pears', scores: { 1: '14-3', 2: '9' } },
  ];
  log.plays[0].scoresheet = JSON.stringify({ rounds: [{ rows }] });
  for (const seat of log.plays[0].playerScores)
    seat.metaData = JSON.stringify({ scoreUuid: String(seat.playerRefId) });
  await home.getByRole('region', { name: 'Welcome' }).waitFor();
  await drop(home, writeFiles(dir, { 'log.json': JSON.stringify(log) }));
  await press(home.getByRole('dialog'), 'Import');
  await home.getByRole('searchbox').fill('Orchard');
  await home.getByTitle('Orchard Race').first().click();
  await home.getByRole('button', { name: /^Make a score sheet from these rows/ }).dblclick();
  await field(home, 'Apples, Ada').fill('3');
  await field(home, 'Pears, Ada').fill('4');
  await totals(home).toEqual(['7', '0']);
  await field(home, 'Name of player 2').fill('Cy');
  await press(home, 'Finish');
  await press(home, 'Save to history');
  await press(home, 'Play again');
  await field(home, 'Name of player 1').fill('Di');
  await field(home, 'Apples, Cy').fill('6');

  const openPlayers = async () => {
    await goTo(home, 'History');
    await home.getByRole('radio', { name: 'Players' }).click();
  };
  const openSheet = async () => {
    await goTo(home, 'Scores');
    await home.getByRole('button', { name: /^Orchard Race/ }).click();
  };
  await openPlayers();
  await press(home, 'Rename or merge Cy');
  await field(home, 'Is the same person as').selectOption('Bo');
  await press(home, 'Merge into Bo');
  await openSheet();
  expect(await field(home, 'Apples, Bo').inputValue()).toBe('6');
  await field(home, 'Pears, Bo').fill('1');
  await openPlayers();
  await home.getByRole('button', { name: /^Undo / }).click();
  await openSheet();
  expect(await field(home, 'Pears, Cy').inputValue()).toBe('1');
});
