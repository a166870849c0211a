// Every kind of list action does one thing when it is double-clicked, and leaves the focus on the next row.
import path from 'node:path';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { scratchDir, writeFiles } from '../support/files.ts';
import { copyStarterLibrary } from '../support/starter.ts';
import { openPart, openSample } from './campaign.ts';
import { drop, goTo, launch, press } from './driver.ts';
import { clickMoves, startGame } from './play.ts';

const THREE = ['Ash', 'Birch', 'Cedar'];
let dir;
let app;
let home;

beforeAll(async () => {
  let removeDir;
  dir = scratchDir((remove) => (removeDir = remove));
  const dataDir = path.join(dir, 'library');
  await copyStarterLibrary(dataDir);
  app = await launch({ dataDir });
  home = await app.home();
  await home.getByRole('navigation', { name: 'Tools' }).waitFor();
  return () => app.quit().finally(removeDir);
});

afterEach(async () => {
  if (await home.getByRole('dialog').isVisible()) await home.keyboard.press('Escape');
  expect(app.faults.splice(0)).toEqual([]);
});

async function call(name, input = {}) {
  const sent = [name, JSON.stringify(input)];
  const reply = JSON.parse(await home.evaluate((args) => window.sideboard.call(...args), sent));
  expect(reply.problems).toBeUndefined();
  return reply.value;
}

const buttons = (scope, name) => scope.getByRole('button', { name });
const namesOf = (targets) => targets.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.innerText));
const expectFocus = (target) =>
  expect.poll(() => target.evaluate((one) => one === document.activeElement)).toBe(true);

/** `between` holds the second click back, until the first has put something else under the pointer. */
async function doubleClick(target, between = () => undefined) {
  const page = target.page();
  const click = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await target.hover();
  await click(1);
  await between();
  await click(2);
  // Main answers in order, so by then the page has heard of all that the clicks did.
  await page.evaluate(() => window.sideboard.call('bin:list', '{}'));
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
}

/** The first row goes by a quick double-click and the next by a slow one. The rest stay, and get the focus. */
async function expectOneGoesEachTime(actions) {
  await actions.nth(2).waitFor();
  const names = await namesOf(actions);
  const expectGone = (count) => expect.poll(() => namesOf(actions)).toEqual(names.slice(count));
  await doubleClick(actions.first());
  await expectGone(1);
  await expectFocus(actions.first());
  await doubleClick(actions.first(), () => expectGone(2));
  await expectFocus(actions.first());
  expect(await namesOf(actions)).toEqual(names.slice(2));
}

function logPlay(title, players) {
  const seats = players.map((name) => ({ name }));
  return call('history:save', {
    play: { game: { title }, date: '2025-05-01', outcome: 'competitive', seats },
  });
}

test('Files removes one item, and the Bin restores or deletes one', async () => {
  for (const name of THREE) await call('collection:create', { name: `${name} binder`, catalogueId: 'lotr' });
  await goTo(home, 'Files');
  await home.getByRole('searchbox').fill('binder');
  await expectOneGoesEachTime(buttons(home, /^Remove .* binder/));
  await press(home, 'Remove Cedar binder');
  await press(home, 'Bin (3)');
  await expectOneGoesEachTime(buttons(home, /^Restore .* binder/));

  await call('library:remove', { kind: 'collections', id: 'cedar-binder' });
  await press(home, 'Delete Cedar binder for good');
  const others = buttons(home, /^Delete .* binder/);
  await doubleClick(buttons(home.getByRole('dialog'), 'Delete for good'), () =>
    home.getByRole('dialog').waitFor({ state: 'detached' }),
  );
  await expect.poll(() => namesOf(others)).toEqual(['Delete Ash binder for good']);
  await expectFocus(others);
});

test('Enter held down on Remove removes one item', async () => {
  for (const name of THREE) await call('collection:create', { name: `${name} box`, catalogueId: 'lotr' });
  await goTo(home, 'Files');
  await home.getByRole('searchbox').fill('box copies');
  await buttons(home, 'Remove Ash box').focus();
  await home.keyboard.down('Enter');
  await expectFocus(buttons(home, 'Remove Birch box'));
  await home.keyboard.down('Enter');
  await home.keyboard.up('Enter');
  expect((await call('collection:list')).filter(({ name }) => name.endsWith('box'))).toHaveLength(2);
});

test('a collection’s + and − count each click for the card that got the first', async () => {
  for (const cardId of ['1R89', '1R90']) await call('collection:set-count', { cardId, count: 1 });
  await goTo(home, 'Collection');
  await doubleClick(buttons(home, '(1R89): one less'), () => home.getByText('1 copy of 1 card').waitFor());
  await home.getByRole('radio', { name: 'Missing' }).check();
  await doubleClick(buttons(home, '(0P1): one more'), () => home.getByText('2 copies of 2 cards').waitFor());
  await expect.poll(() => call('collection:counts')).toEqual({ '0P1': 2, '1R90': 1 });

  await buttons(home, /^0P1 /).click();
  for (let lots = 2; lots <= 3; lots++) {
    const added = home.getByRole('group', { name: `Lot ${lots}` });
    await doubleClick(buttons(home, 'Add a lot'), () => added.waitFor());
  }
  expect(await call('collection:lots', { cardId: '0P1' })).toHaveLength(3);
  await expectOneGoesEachTime(buttons(home, 'Remove this lot'));
});

test('a deck places or discards one line of its tray, and loses one row', async () => {
  const lines = [
    'Gimli',
    'Legolas',
    'Boromir',
    'Gandalf',
    'Faramir',
    'Athelas 1U94',
    'Coat of Mail 1C101',
    'Great Shield 1C107',
  ];
  await goTo(home, 'Decks');
  await drop(home, writeFiles(dir, { 'Doubts.txt': lines.map((line) => `1 ${line}\n`).join('') }));
  const deck = await app.window('Doubts');
  await expectOneGoesEachTime(buttons(deck, /^Remove (Athelas|Coat of Mail|Great Shield)/));

  const tray = deck.getByRole('group', { name: 'Unplaced' });
  const discards = buttons(tray, /^Discard/);
  await doubleClick(buttons(tray, /^Use Gimli/).first(), () => expect.poll(() => discards.count()).toBe(4));
  await expectFocus(buttons(tray, /^Use Legolas/).first());
  await doubleClick(buttons(tray, /^Use Legolas/).first());
  await expect
    .poll(() => namesOf(discards))
    .toEqual([/Boromir/, /Gandalf/, /Faramir/].map((name) => expect.stringMatching(name)));
  await expectOneGoesEachTime(discards);
  await deck.close();
});

test('New sheet and Play again make one sheet, and Remove takes one', async () => {
  const expectSheets = async (count) => {
    await buttons(home, 'All sheets').waitFor();
    expect(await call('score:sheets')).toHaveLength(count);
  };
  await goTo(home, 'Scores');
  await doubleClick(buttons(home, 'New sheet for Puerto Rico'));
  await expectSheets(1);
  await press(home, 'Finish');
  await doubleClick(buttons(home, 'Save to history'));
  await doubleClick(buttons(home, 'Play again'));
  await expectSheets(1);
  expect((await call('history:plays', { filter: {}, limit: 9 })).plays).toHaveLength(1);

  for (const game of ['Agricola', 'Dominion']) {
    await press(home, 'All sheets');
    await press(home, `New sheet for ${game}`);
  }
  await press(home, 'All sheets');
  await expectOneGoesEachTime(buttons(home, /^Remove the .* sheet/));
});

test('History removes one seat and one play, and merges one player', async () => {
  await logPlay('Lanterns', ['Elm', 'Fir', 'Oak']);
  await logPlay('Lighthouse', ['Ash', 'Birch']);
  await logPlay('Lighthouse', ['Cedar']);
  await goTo(home, 'History');
  await buttons(home, /Lanterns/)
    .first()
    .click();
  await press(home, 'Edit');
  await expectOneGoesEachTime(buttons(home, /^Remove (Elm|Fir|Oak)/));
  await press(home, 'Cancel');
  await press(home, 'More');
  await doubleClick(home.getByRole('menuitem', { name: 'Remove this play' }), () =>
    buttons(home, /Lighthouse/)
      .first()
      .waitFor(),
  );
  expect(await buttons(home, 'Back to the history').count()).toBe(0);

  await home.getByRole('radio', { name: 'Players', exact: true }).click();
  const players = buttons(home, /^Rename or merge (Ash|Birch|Cedar)/);
  await press(home, 'Rename or merge Ash');
  const dialog = home.getByRole('dialog');
  await dialog.getByLabel('Is the same person as').selectOption({ label: 'Cedar' });
  await doubleClick(dialog.locator('[type="submit"]'), () => dialog.waitFor({ state: 'detached' }));
  await expect.poll(() => namesOf(players)).toEqual(['Rename or merge Cedar', 'Rename or merge Birch']);
  await expectFocus(home.locator('[aria-label^="Rename or merge"]:focus'));
});

test('Games opens one game, and removes one expansion', async () => {
  const id = await call('games:add', { title: 'Orchard Race' });
  const expansions = THREE.map((title) => ({ title, bggId: null, isOwned: true }));
  await call('games:change', { id, changes: { expansions } });
  await goTo(home, 'Games');
  await home.getByRole('searchbox').fill('orchard');
  const heading = home.getByRole('heading', { level: 1, name: 'Orchard Race' });
  await doubleClick(home.getByTitle('Orchard Race', { exact: true }), () => heading.waitFor());
  expect([await heading.count(), await home.getByRole('dialog').count()]).toEqual([1, 0]);
  await expectOneGoesEachTime(buttons(home, /^Remove (Ash|Birch|Cedar)/));
});

test('the randomizer removes one earlier set-up, and one named set-up', async () => {
  await goTo(home, 'Randomizer');
  await buttons(home, /^Draw/).first().waitFor();
  for (const name of THREE) {
    await call('randomizer:draw', { gameId: 'dominion' });
    await call('randomizer:name-setup', { gameId: 'dominion', name });
  }
  const dialog = home.getByRole('dialog');
  for (const list of ['Earlier set-ups', 'Named']) {
    await buttons(home.getByRole('main'), list).click();
    await expectOneGoesEachTime(buttons(dialog, /^Remove/));
    await home.keyboard.press('Escape');
  }
});

test('Play again starts one match, and Remove takes one', async () => {
  await startGame(home, 'Tic-tac-toe', ['O']);
  await clickMoves(home, ['cell_11', 'cell_21', 'cell_12', 'cell_22', 'cell_13']);
  await doubleClick(buttons(home, 'Play again'));
  await buttons(home, 'Play again').waitFor({ state: 'detached' });
  expect(await call('play:matches')).toHaveLength(2);
  await startGame(home, 'Peg solitaire');
  await goTo(home, 'Play');
  await expectOneGoesEachTime(buttons(home, /^Remove the .* match/));
});

test('a campaign removes one saved roll and one entry of its journal', async () => {
  await openSample(home);
  await openPart(home, 'Dice');
  await expectOneGoesEachTime(buttons(home.getByRole('list', { name: 'Saved rolls' }), /^Remove/));
  await openPart(home, 'Calendar');
  for (const text of THREE) {
    await home.getByLabel('What happens now').fill(text);
    await doubleClick(buttons(home, /^Write$/));
  }
  const journal = home.getByRole('list', { name: 'Journal' });
  await journal.getByText('Cedar').waitFor();
  expect(await journal.getByText(/^(Ash|Birch|Cedar)$/).count()).toBe(3);
  await expectOneGoesEachTime(buttons(journal, /^Remove/));
});
