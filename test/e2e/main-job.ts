import fs from 'node:fs';
import { expect } from 'vitest';
import { fixture, writeFiles } from '../support/files.ts';
import { PLAYERS, scoreAgricola, startAgricola, TOTALS, totalsOn } from './agricola.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const kingdomOn = (home) =>
  home.getByRole('list', { name: 'Drawn cards' }).getByRole('heading').allTextContents();

/** Draws a kingdom, edits a deck, notes a card as owned and scores a game, then finds it all after a restart. */
export async function doTheMainJob(build) {
  const { dir, start } = makeDesk(build);
  // A curly apostrophe and a space together trip Electron's hand-over to a running app.
  const [file] = writeFiles(dir, { 'my decks/Éowyn’s Rangers.dck': fixture('rangers.dck') });
  const app = await start();
  const home = await app.home();

  await goTo(home, 'Randomizer');
  await home.getByRole('checkbox', { name: 'Dominion (2nd edition)' }).check();
  await press(home, 'Draw');
  await expect.poll(async () => new Set(await kingdomOn(home)).size).toBe(10);
  const [locked, replaced] = await kingdomOn(home);
  await press(home, `Lock ${locked}`);
  await press(home, `Replace ${replaced}`);
  await expect.poll(() => kingdomOn(home)).not.toContain(replaced);
  await home.getByRole('radio', { name: 'Name' }).click();
  await home.getByRole('radio', { name: 'Name', checked: true }).waitFor();
  await expect
    .poll(async () => (await kingdomOn(home)).every((title, i, all) => i === 0 || all[i - 1] < title))
    .toBe(true);
  const kingdom = await kingdomOn(home);

  await app.doubleClick(file);
  const deck = await app.window('Éowyn’s Rangers');
  await deck.getByRole('searchbox').pressSequentially('aragorn ranger of the north');
  await deck.keyboard.press('Enter');
  await deck.keyboard.press('Enter');
  await deck.getByRole('spinbutton', { name: 'You own' }).fill('3');
  await deck.getByLabel('Ring', { exact: true }).selectOption('1R1');
  await deck.getByRole('textbox', { name: 'Notes' }).fill('Bid low & run.');
  await expect.poll(() => deck.title()).toBe('• Éowyn’s Rangers');
  expect(fs.readFileSync(file)).toEqual(fixture('rangers.dck'));
  await deck.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => deck.title()).toBe('Éowyn’s Rangers');
  expect(fs.readFileSync(file, 'utf8')).toMatch(
    /Bid low &amp; run.*<ID>1R1<.*<ID>1R89<\/ID>\s*<Quantity>2</s,
  );

  await startAgricola(home);
  await scoreAgricola(home);
  expect(await totalsOn(home)).toEqual(TOTALS);
  await app.quit();

  const again = await start();
  const homeAgain = await again.home();
  await expect.poll(() => totalsOn(homeAgain)).toEqual(TOTALS);
  expect(await homeAgain.getByLabel('Name of player 4').inputValue()).toBe(PLAYERS[3]);

  await goTo(homeAgain, 'Randomizer');
  await expect.poll(() => kingdomOn(homeAgain)).toEqual(kingdom);
  expect(await homeAgain.getByRole('button', { pressed: true }).getAttribute('aria-label')).toBe(
    `Lock ${locked}`,
  );
  expect(await homeAgain.getByRole('checkbox', { name: 'Dominion (2nd edition)' }).isChecked()).toBe(true);

  await goTo(homeAgain, 'Collection');
  await homeAgain.getByRole('radio', { name: 'Owned' }).click();
  expect(await homeAgain.getByRole('spinbutton', { name: '(1R89)' }).inputValue()).toBe('3');

  await goTo(homeAgain, 'Decks');
  await homeAgain.getByText('Éowyn’s Rangers').click();
  const deckAgain = await again.window('Éowyn’s Rangers');
  expect(await deckAgain.getByRole('group', { name: 'Free Peoples' }).textContent()).toMatch(
    /Free Peoples\s*32/,
  );
  expect(await deckAgain.getByRole('textbox', { name: 'Notes' }).inputValue()).toBe('Bid low & run.');
}
