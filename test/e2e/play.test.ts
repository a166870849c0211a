import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { bundled, HANDS, repositoryAnswers } from '../support/packages.ts';
import { serve } from '../support/server.ts';
import { goTo, press } from './driver.ts';
import { movesOn, open, says } from './play-desk.ts';
import { boardOf, clickMoves, seat, startGame, statusOf } from './play.ts';

test('a game is won by clicking on the board, with a crash, a look back and an undo on the way', async () => {
  const first = await open();
  await startGame(first.home, 'Four in a row', ['Yellow']);
  await clickMoves(first.home, ['column_1', 'column_7', 'column_2', 'column_7']);
  await first.app.kill();

  const { home } = await open(first.desk);
  await goTo(home, 'Play');
  await home.getByRole('button', { name: 'Red to move · 4 moves' }).click();
  await clickMoves(home, ['column_3', 'column_4']);
  const discs = () => boardOf(home).locator('.disc:not(.ghost)').count();
  // The keys still work after a click in the frame.
  await home.keyboard.press('Home');
  await says(home, 'The start');
  await home.keyboard.press('ArrowRight');
  await expect.poll(discs).toBe(1);
  await press(home, 'Back to now');
  await press(home, 'Undo');
  await says(home, 'Yellow to move');
  await clickMoves(home, ['column_7', 'column_4']);
  await says(home, 'Red wins');
  await expect.poll(() => boardOf(home).locator('.winning').count()).toBe(4);
});

test('the computer answers, Undo takes both moves back, and a hint is played with Enter', async () => {
  const { home } = await open();
  await goTo(home, 'Play');
  await press(home, 'Play Tic-tac-toe');
  await clickMoves(home, ['cell_11']);
  await expect.poll(() => movesOn(home)).toHaveLength(2);
  await press(home, 'Undo');
  await expect.poll(() => movesOn(home)).toEqual([]);
  await press(home, 'Redo');
  await expect.poll(() => movesOn(home)).toHaveLength(2);

  await press(home, 'Hint');
  const [, column, row] = /mark (\d) (\d)/.exec(await statusOf(home).getByText('Try mark').textContent());
  await boardOf(home).locator(`#cell_${column}${row}[data-selected]`).waitFor();
  await home.locator('[data-board]').press('Enter');
  await expect.poll(async () => (await movesOn(home))[2]).toBe(`mark ${column} ${row}`);
  await seat(home, 'X', 'Computer');
  await home.getByRole('button', { name: 'Play again' }).waitFor();
});

test('a long think can be cut short, paused and undone', async () => {
  const { home } = await open();
  await startGame(home, 'Breakthrough');
  await home.getByLabel('The computer thinks for').selectOption({ label: '30 s a move' });
  await clickMoves(home, ['cell_12 cell_13']);
  await says(home, 'Black is thinking');
  await press(home, 'Undo');
  await says(home, 'White to move');
  await clickMoves(home, ['cell_22 cell_23']);
  await press(home, 'Move now');
  await expect.poll(() => movesOn(home)).toEqual(['move 2 2 2 3', expect.stringMatching(/^move \d 7/)]);
  await seat(home, 'White', 'Computer');
  await press(home, 'Pause');
  await says(home, 'Paused');
});

test('a lone rulesheet is played on the automatic board, and simultaneous moves stay hidden', async () => {
  const { home, add } = await open();
  await add({ 'pawns.kif': bundled('breakthrough', 'rules.kif'), 'hands.kif': HANDS });
  await startGame(home, 'Pawns', ['Black']);
  await press(home, 'Square 4 2: white');
  await press(home, 'Square 5 3');
  await expect.poll(() => movesOn(home)).toEqual(['move 4 2 5 3']);
  await press(home, 'Show the position as a list');
  await home.getByRole('group', { name: 'The position' }).getByText('5 3 white').waitFor();

  await startGame(home, 'Hands', ['Right']);
  await press(home, 'Choose show rock');
  await says(home, 'Pass the screen to Right');
  expect(await home.getByRole('main').innerHTML()).not.toContain('rock');
  await press(home, 'Ready');
  await home.getByRole('group', { name: 'Legal moves' }).press('ArrowDown');
  await home.keyboard.press('Enter');
  await says(home, 'Right wins');
  expect(await movesOn(home)).toEqual(['show rock', 'show paper']);
});

test('a game comes from a repository when asked, with its pictures, and is later updated', async () => {
  const { home } = await open();
  const answers = repositoryAnswers();
  const { address, asked } = await serve(answers, onTestFinished);
  await goTo(home, 'Play');
  await press(home, 'From a repository');
  await home.getByLabel('Address').fill(`${address}/base`);
  expect(asked).toEqual([]);
  await press(home, 'List its games');
  await home.getByLabel('Count Up').check();
  await home.evaluate(axe.source);
  expect((await home.evaluate(() => window.axe.run({ preload: false }))).violations).toEqual([]);
  await press(home, 'Install 1 game');
  await press(home, 'Done');
  await home.getByRole('radio', { name: '1' }).check();
  expect(await home.getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Count Up',
    'Peg solitaire',
  ]);

  await startGame(home, 'Count Up');
  await expect
    .poll(() =>
      boardOf(home)
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(40);
  Object.assign(answers, repositoryAnswers(2));
  await press(home, 'All games');
  await press(home, 'Details of Count Up');
  await press(home, 'Check for updates');
  await press(home, 'Update');
  await press(home, 'Done');
  await home.getByRole('button', { name: 'Counter to move' }).click();
  await home.getByText('This match stays on version 1').waitFor();
});
