import path from 'node:path';
import { expect, test } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

/** What is typed into the search box, and how many copies of the first card that it finds. */
const DRAW_DECK = {
  'aragorn king in exile': 4,
  'boromir son of denethor': 4,
  'legolas greenleaf': 4,
  athelas: 4,
  'hobbit sword': 4,
  'coat of mail': 4,
  'hobbit intuition': 4,
  'sam son of hamfast': 2,
  'uruk savage': 4,
  'uruk soldier': 4,
  'uruk slayer': 4,
  'uruk shaman': 4,
  'uruk rager': 4,
  'uruk brood': 4,
  'saruman’s ambition': 4,
  'their arrows enrage': 2,
};

const verdictOn = (deck) => deck.getByRole('region', { name: 'Legality' }).getByRole('heading').textContent();
const selectedOn = (deck) => deck.getByRole('region', { name: 'Selected card' });

async function openRangers() {
  const { dir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') });
  const app = await start(file);
  return { app, start: () => start(file), deck: await app.window('Rangers') };
}

test('a legal deck is built by keyboard alone, compared with the collection, and saved', async () => {
  const { dir, start } = makeDesk();
  const app = await start();
  const home = await app.home();
  await home.getByRole('navigation').waitFor();
  await home.keyboard.press('ControlOrMeta+N');
  const deck = await app.window('Untitled deck');
  await expect.poll(() => verdictOn(deck)).toBe('4 problems');
  const enter = async (query, ...keys) => {
    await deck.keyboard.press('ControlOrMeta+F');
    await deck.keyboard.type(query);
    for (const key of keys) await deck.keyboard.press(key);
  };

  await enter('frodo son of drogo', 'ControlOrMeta+Enter');
  await enter('1c2', 'Enter');
  for (let number = 1; number <= 9; number++)
    await enter(`path:fellowship site:${number}`, 'ArrowDown', 'Enter');
  for (const [query, copies] of Object.entries(DRAW_DECK)) await enter(query, `Alt+${copies}`);
  await expect.poll(() => verdictOn(deck)).toBe('Legal');

  // The first Enter takes the suggested spelling, and the second adds a fifth copy.
  await enter('athleas', 'Enter', 'Enter');
  await deck.getByText('There are 5 cards titled Athelas').waitFor();
  await deck.keyboard.press('Shift+Enter');
  await expect.poll(() => verdictOn(deck)).toBe('Legal');

  await deck.getByRole('button', { name: 'Missing' }).press('Enter');
  await expect.poll(() => deck.getByRole('dialog').textContent()).toMatch(/71.*Athelas/s);
  await deck.keyboard.press('Escape');

  const file = path.join(dir, 'Gondor and Uruks.dck');
  await app.answerDialogs(file);
  await deck.keyboard.press('ControlOrMeta+S');
  await deck.getByText('Saved in Gondor and Uruks.dck').waitFor();
  const { cli } = await openLibrary();
  expect(await cli('deck', 'check', file, '--format', 'fotr_block')).toMatchObject({ code: 0, problems: [] });
  expect((await cli('deck', 'show', file)).cards).toHaveLength(2 + 9 + 16);
});

test('a violation leads to its cards, one click mends errata, and the format outlasts a restart', async () => {
  const { app, start, deck } = await openRangers();
  const legality = deck.getByRole('region', { name: 'Legality' });
  await deck.getByLabel('Format', { exact: true }).selectOption('towers_standard');
  await press(legality.getByRole('listitem').filter({ hasText: 'X-list' }), '1U108');
  await selectedOn(deck).getByText('On the X-list of Towers Standard').waitFor();

  await deck.getByLabel('Format', { exact: true }).selectOption('pc_fotr_block');
  await press(legality, 'Swap versions');
  await expect.poll(() => verdictOn(deck)).toBe('Legal');
  await app.quit();

  const again = await (await start()).window('• Rangers');
  expect(await again.getByLabel('Format', { exact: true }).inputValue()).toBe('pc_fotr_block');
});

test('the odds follow the chosen cards and the starting fellowship', async () => {
  const { deck } = await openRangers();
  const odds = () => deck.locator('output').textContent();
  await deck.getByRole('radio', { name: 'Odds' }).click();
  await deck.getByLabel('Cards that count').selectOption('Uruk Rager');
  await expect.poll(odds).toBe('44.5%');
  await deck
    .getByRole('group', { name: 'Starting fellowship' })
    .getByRole('button', { name: 'Aragorn' })
    .click();
  await expect.poll(odds).toBe('45.1%');
});
