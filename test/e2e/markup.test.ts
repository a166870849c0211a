import { expect, test } from 'vitest';
import { campaignIn } from '../fixtures/libraries/campaign.items.ts';
import { fillLibrary } from '../support/items.ts';
import { openLibrary } from '../support/library.ts';
import { MARKUP } from '../support/samples.ts';
import { findAnything, goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

/** The name is on the page, as text or in a box, and nothing in it has become an element. */
async function expectAsText(page, name) {
  const shown = () =>
    page.evaluate(() =>
      [
        document.body.textContent,
        ...[...document.querySelectorAll('input, textarea')].map(({ value }) => value),
      ].join(),
    );
  await expect.poll(shown).toContain(MARKUP + name);
  expect(await page.locator('#injected').count()).toBe(0);
}

test('markup in every kind of name and note is shown as text', async () => {
  const { dir, start } = makeDesk();
  const library = await openLibrary({ dir });
  await fillLibrary(library, MARKUP);
  const app = await start();
  const home = await app.home();
  const visit = async (route, ...names) => {
    const [tool, ...path] = route.split('/');
    await home.evaluate(
      (input) => window.sideboard.call('shell:show', input),
      JSON.stringify({ route: { tool, path }, ownWindow: false }),
    );
    for (const name of names) await expectAsText(home, name);
  };

  await goTo(home, 'Files');
  await expectAsText(home, 'Orchard');
  await visit('randomizer/orchard', 'Apple');
  await home.getByRole('radio', { name: 'Rules' }).click();
  await expectAsText(home, 'Cheap');
  await press(home, 'Earlier set-ups');
  await expectAsText(home, 'Close');
  await press(home, 'Done');
  await visit('randomizer/orchard/edit', 'Apple');
  await visit('collection/birds', 'Birds', 'Heron', 'Marsh');
  await visit('collection/default/card/1R89', 'Red box', 'Signed');
  await home.keyboard.press('Escape');
  await visit('scores/sheets/2', 'Harbour', 'Ships', 'Red');
  const { plays } = await library.call('history:plays', { filter: {}, limit: 9 });
  const playOf = (game) => `history/play/${plays.find(({ gameTitle }) => gameTitle.endsWith(game)).id}`;
  await visit(playOf('Harbour'), 'Blue', 'Rain');
  await visit(playOf('Lighthouse'), 'Kitchen', 'Fog', 'Keeper', 'Visitor');
  await visit('history', 'Harbour', 'Lighthouse');
  await visit('history/statistics', 'Lighthouse');
  await visit('history/players', 'Teal');
  await visit('games', 'Lanterns');
  await visit(
    `games/game/${await library.call('games:add', { title: `${MARKUP}Lanterns` })}`,
    'One tile is missing',
  );
  await visit(
    `scores/modules/${(await library.call('score:modules')).find(({ isStarter }) => !isStarter).id}`,
    'Ships',
  );
  await visit('play', 'Hands', 'Show one');
  await visit('play/games/hands', 'Hands', 'Show one', 'Us');
  await visit('play/matches/1', 'Hands');
  const campaign = `campaign/${await campaignIn(library, MARKUP)}`;
  await visit(`${campaign}/party`, 'Moor', 'Scout', 'Limps', 'Mist');
  await visit(`${campaign}/dice`, 'Sling');
  await visit(`${campaign}/treasure`, 'Cairn', 'Pouch', 'Toll');
  await visit(`${campaign}/calendar`, 'Set out');
  await visit(`${campaign}/map`, 'Tor', 'Bog');
  await visit(`${campaign}/handouts`, 'Roster', 'Scout');
  await visit(`${campaign}/display`, 'Halt');
  await visit('decks', 'Gondor', 'Lent');

  await findAnything(home, 'injected gondor');
  const deck = await app.window(`• ${MARKUP}Gondor`);
  for (const name of ['Gondor', 'Bid low', 'Stranger']) await expectAsText(deck, name);
  await deck.getByRole('radio', { name: 'Versions' }).click();
  await expectAsText(deck, 'First');
});
