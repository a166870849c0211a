import fs from 'node:fs';
import { expect, test } from 'vitest';
import { SCRYFALL } from '../main/cards/game-samples.ts';
import { writeFiles } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { copyStarterLibrary } from '../support/starter.ts';
import { press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('a Magic deck is built by keyboard, checked by the user’s own rule, and printed as proxies', async () => {
  const { dir, dataDir, start } = makeDesk();
  const [, file] = writeFiles(dir, { 'cards.json': SCRYFALL, 'Foxes.txt': '56 Mountain\n' });
  await copyStarterLibrary(dataDir);
  const library = await openLibrary({ dir });
  await library.import('cards.json');
  await library.import(file);
  for (const score of [2, 0, 2]) {
    const seats = [
      { name: 'Ada', score, isWinner: score > 1, deck: { id: 'foxes', name: 'Foxes' } },
      { name: 'Bo', score: 1 },
    ];
    await library.call('history:save', {
      play: { game: { title: 'Magic: The Gathering' }, date: '2025-04-01', seats },
    });
  }

  const app = await start(file);
  const deck = await app.window('Foxes');
  const legality = deck.getByRole('region', { name: 'Legality' });
  const verdict = () => legality.getByRole('heading').textContent();
  const zone = (name) => deck.getByRole('group', { name, exact: true });
  const enter = async (query, key) => {
    await deck.getByRole('searchbox').fill(query);
    await deck.keyboard.press(key);
  };
  await deck.getByRole('button', { name: 'Won 2 of 3' }).waitFor();

  await enter('type:fox', 'Alt+4');
  await enter('tide', 'Alt+S');
  await enter('borrowed', 'Alt+M');
  await zone('Maybe').getByText('Borrowed Hour').waitFor();
  expect(await zone('Deck').getByRole('heading').allTextContents()).toEqual([
    'Deck 60',
    'Creature 4',
    'Land 56',
  ]);
  expect(await verdict()).toBe('Legal');
  await zone('Sideboard').getByText('Tide Caller').hover();
  await deck.getByText('hum a shanty').waitFor();

  await press(legality, 'Rules');
  await press(deck, 'Duplicate');
  await press(deck, 'Add a rule');
  await deck.getByRole('menuitem', { name: 'Banned cards' }).click();
  await deck.getByLabel('A name or an id on each line').pressSequentially('Ember Fox');
  await expect.poll(() => legality.textContent()).toContain('Banned in My Standard: Ember Fox.');
  await deck.keyboard.press('ControlOrMeta+Z');
  await expect.poll(verdict).toBe('Legal');
  await press(deck, 'Done');
  await deck.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => deck.getByLabel('Format', { exact: true }).inputValue()).toBe('');

  await app.answerDialogs(`${dir}/proxies.pdf`);
  await press(deck, 'Print proxies or a list');
  await deck.getByRole('radio', { name: 'A4' }).click();
  await press(deck, 'Save as PDF…');
  await deck.getByText('Saved proxies.pdf').waitFor();
  const pages = [
    ...fs.readFileSync(`${dir}/proxies.pdf`, 'latin1').matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g),
  ];
  expect(pages.map(([, ...points]) => points.map((side) => Math.round((side * 25.4) / 72)))).toEqual(
    Array(7).fill([210, 297]),
  );
});
