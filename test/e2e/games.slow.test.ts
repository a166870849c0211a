import { expect, test } from 'vitest';
import { bgStats } from '../main/games/logs.ts';
import { PROJECT_DIR, writeFiles } from '../support/files.ts';
import { drop, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const owned = { copies: [{ statusOwned: true }] };
const play = (id, gameRefId, players) => ({
  uuid: `play-${id}`,
  gameRefId,
  playDate: `2024-03-0${id}`,
  playerScores: players.map((playerRefId, seat) => ({
    playerRefId,
    score: `${10 - seat}`,
    winner: seat === 0,
  })),
});
const LOG = bgStats({
  games: [
    { id: 1, name: 'Dominion (Second Edition)', bggId: 209418, ...owned },
    { id: 2, name: 'Dominion: Alchemy', isExpansion: 1, ...owned },
    { id: 3, name: 'Hafen', ...owned },
    { id: 4, name: 'Harbour Lights', ...owned },
  ],
  players: ['Sam', 'Sam', 'Bob', 'Robert'].map((name, i) => ({ id: i + 1, uuid: `player-${i}`, name })),
  plays: [play(1, 1, [1, 2]), play(2, 3, [3, 1]), play(3, 4, [4, 2])],
});

test('imported games and players are renamed and merged, each with one Undo', async () => {
  const { dir, start } = makeDesk();
  const home = await (await start()).home();
  const dialog = home.getByRole('dialog');
  await home.getByRole('region', { name: 'Welcome' }).waitFor();
  await drop(home, writeFiles(dir, { 'log.json': LOG }));
  await dialog.getByText('3 new plays').waitFor();
  await press(dialog, 'Import');
  await home.getByRole('heading', { name: 'On my shelf' }).waitFor();

  await home.getByTitle('Dominion', { exact: true }).click();
  await press(home, 'Tick it');
  await home.getByRole('checkbox', { name: 'Alchemy', checked: true }).waitFor();
  await press(home, 'Back to the shelf');

  await home.getByTitle('Hafen', { exact: true }).click();
  await press(home, 'Rename…');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Der Hafen');
  await home.keyboard.press('Enter');
  await home.getByRole('heading', { name: 'Der Hafen' }).waitFor();
  await press(home, 'Merge into another game…');
  await dialog.getByLabel('Into', { exact: true }).selectOption('Harbour Lights (1 play)');
  await press(dialog, 'Merge');
  const summary = home.getByRole('region', { name: 'Summary' });
  await summary.getByText('2 plays').waitFor();
  await home.keyboard.press('ControlOrMeta+Z');
  await summary.getByText('1 play', { exact: true }).waitFor();

  await goTo(home, 'History');
  await home.getByRole('radio', { name: 'Players' }).click();
  const players = home.getByRole('list', { name: 'Players' });
  await players.getByText('Sam (Blue)').waitFor();
  await press(home, 'Rename or merge Bob');
  await dialog.getByLabel('Is the same person as').selectOption('Robert');
  await press(dialog, 'Merge into Robert');
  await home.getByText('3 players').waitFor();
  await home.keyboard.press('ControlOrMeta+Z');
  await players.getByText('Bob').waitFor();
});

test('the welcome draws a kingdom in one click, and a play holds teams, a guest and a photo', async () => {
  const app = await makeDesk().start();
  const home = await app.home();
  await home.getByRole('button', { name: /^Draw a kingdom/ }).click();
  await home.getByRole('button', { name: 'Mark as played' }).waitFor();
  await goTo(home, 'Games');
  await home.getByRole('region', { name: 'In progress' }).getByText('Dominion').waitFor();

  await press(home, 'Log a play');
  const field = (label) => home.getByLabel(label, { exact: true });
  await field('Game').fill('Whist');
  await home.keyboard.type('\nAda\n3\nBo\n4\nCleo\n5\nDev');
  await home.getByRole('option', { name: /Guest/ }).click();
  await home.getByRole('radio', { name: 'In teams' }).click();
  for (const [name, team] of Object.entries({ Ada: 'A', Bo: 'A', Cleo: 'B', Dev: 'B' }))
    await field(`Team of ${name}`).fill(team);
  await field('Minutes').fill('1:30');
  await app.answerDialogs(`${PROJECT_DIR}/resources/window-icon.png`);
  await press(home, 'Add photos');
  await home.getByRole('img', { name: 'Photo 1' }).waitFor();
  await press(home, 'Save the play');

  const result = home.getByRole('list', { name: 'Result' }).getByRole('listitem');
  await result.first().waitFor();
  expect((await result.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())).toEqual([
    '1st Ada 3 Team A',
    '1st Bo 4 Team A',
    '3rd Cleo 5 Team B',
    '3rd Dev Team B Guest',
  ]);
  await home.getByText(/1 h 30 min/).waitFor();
  await home.getByRole('img', { name: 'Photo 1' }).waitFor();
});

test('scores that are typed into a play without a result decide it', async () => {
  const home = await (await makeDesk().start()).home();
  await goTo(home, 'History');
  await press(home, 'Log a play');
  await home.getByLabel('Game', { exact: true }).fill('Whist');
  await home.keyboard.type('\nAda\n\nBo\n');
  await home.getByRole('radio', { name: 'No result' }).click();
  await press(home, 'Save the play');
  await press(home, 'Edit');
  await home.getByLabel('Score of Ada').fill('3');
  await home.getByLabel('Score of Bo').fill('5');
  await press(home, 'Save the play');
  await home
    .getByRole('list', { name: 'Result' })
    .getByText(/1st\s*Bo\s*5/)
    .waitFor();
});
