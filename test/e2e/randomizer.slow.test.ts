import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_DIR, writeFiles } from '../support/files.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('a table shows the user’s pictures, breaks no name, and logs a lost game; an edit outlasts Quit', async () => {
  const { dir, start } = makeDesk();
  writeFiles(dir, { 'art/Jade.png': fs.readFileSync(path.join(PROJECT_DIR, 'resources/icon.png')) });
  const app = await start();
  const home = await app.home();
  const dialog = home.getByRole('dialog');
  const cards = home.getByRole('list', { name: 'Drawn cards' });
  await goTo(home, 'Randomizer');
  await home.getByLabel('Game', { exact: true }).selectOption('aeons-end');
  await home.getByText('possible markets').waitFor();
  await press(home, 'Paste');
  await dialog.getByLabel('Names, code or link').fill('Jade, Consuming Void, Carbonize\nMage: Brama, Kadir');
  await press(dialog, 'Put on the table');

  await cards.getByRole('heading', { name: 'Consuming Void' }).waitFor();
  const brokenWords = await cards.getByRole('heading').evaluateAll((headings) =>
    headings.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? word : [];
      }),
    ),
  );
  expect(brokenWords).toEqual([]);

  await app.answerDialogs(path.join(dir, 'art'));
  await home.getByRole('radio', { name: 'Set-up' }).click();
  await press(home, 'Choose a folder…');
  await expect.poll(() => cards.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await press(home, 'Lost');
  await home.getByText('Logged this set-up as lost').waitFor();
  await press(home, 'About Brama');
  await dialog.getByText('0 won, 1 lost').waitFor();
  await press(dialog, 'Done');
  await press(home, 'Show the play');
  await home.getByText('Kadir').first().waitFor();

  const openEditor = async (page) => {
    await goTo(page, 'Randomizer');
    await page.getByRole('radio', { name: 'Boxes' }).click();
    await press(page, 'Edit game');
  };
  await openEditor(home);
  await home.getByLabel('Price of Jade').fill('');
  await home.keyboard.type('100');
  await app.quit();

  const again = await (await start()).home();
  await openEditor(again);
  const price = () => again.getByLabel('Price of Jade').inputValue();
  await expect.poll(price).toBe('100');
  await press(again, 'Undo the change to Jade');
  await expect.poll(price).toBe('2');
});

test('a set-up that is not scored after all is not marked as played', async () => {
  const home = await (await makeDesk().start()).home();
  await goTo(home, 'Randomizer');
  await home.getByLabel('Game', { exact: true }).selectOption('smash-up');
  await home.getByText('possible line-ups').waitFor();
  await press(home, 'Draw');
  await home.getByRole('button', { name: 'Score this game' }).dblclick();
  await home.getByRole('button', { name: 'Show the play' }).waitFor();
  await press(home.getByRole('dialog'), 'Cancel');
  await home.getByRole('button', { name: 'Mark as played' }).waitFor();
  await goTo(home, 'History');
  await home.getByText('No plays yet').waitFor();
});
