import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { digest } from '#main/core/files.ts';
import { LACKEY_LIST, PICTURE } from '../main/cards/card-samples.ts';
import { ORCHARD_ROWS, orchardPlugin } from '../main/cards/game-samples.ts';
import { mirrorCouncil } from '../main/cards/mirrors.ts';
import { fixture, writeFiles } from '../support/files.ts';
import { serve } from '../support/server.ts';
import { drop, findAnything, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

test('a dropped plugin is previewed and corrected, and its pictures wait for consent', async () => {
  const { address, asked } = await serve(
    { '/sp1.jpg': PICTURE, '/sp3.jpg': PICTURE, '/sp3b.jpg': PICTURE },
    onTestFinished,
  );
  const { dir, start } = makeDesk();
  const rows = ORCHARD_ROWS.with(
    1,
    ORCHARD_ROWS[1].with(9, '<b>Harvest:</b> [coin] <img src=x onerror="window.wasRun=1">'),
  );
  writeFiles(dir, orchardPlugin({ rows, host: address }));
  const home = await (await start()).home();
  await home.getByRole('navigation').waitFor();
  await drop(home, [path.join(dir, 'orchard')]);
  await press(home.getByRole('dialog'), 'Done');

  const side = home.getByRole('region', { name: 'Options' });
  await side.locator('.bold', { hasText: 'Harvest:' }).waitFor();
  await side.locator('.symbol', { hasText: 'coin' }).waitFor();
  await side.getByText('<img src=x').waitFor();
  await home.getByLabel('Price is taken for').selectOption('Cost');
  await side.getByRole('img', { name: 'Price 1' }).waitFor();
  await home.getByLabel('Name is taken for').selectOption('Type');
  await home.getByText('Cards need a name').waitFor();
  await expect.poll(() => home.getByLabel('Name is taken for').inputValue()).toBe('name');

  await press(home, 'Rename the game');
  await home.getByRole('dialog').getByRole('textbox').fill('Windfall');
  await press(home.getByRole('dialog'), 'Rename');
  await home.getByRole('heading', { level: 1, name: 'Windfall' }).waitFor();
  await press(home, 'Undo');
  await home.getByRole('heading', { level: 1, name: 'Orchard' }).waitFor();

  const offer = home.getByRole('group', { name: 'Text and pictures' });
  await offer.getByText(new URL(address).host).waitFor();
  expect([asked, await home.evaluate(() => window.wasRun)]).toEqual([[], undefined]);
  await press(offer, 'Download');
  await side.getByRole('img', { name: 'Pippin' }).waitFor();

  await findAnything(home, 'scarecrow');
  await press(home.getByRole('dialog'), 'Turn over');
  await expect.poll(() => asked).toContain('/sp3b.jpg');
});

test('LOTR’s text is offered on first use and where it is missed, and a failure says why', async () => {
  const routes = { '/LOTR01089.jpg': PICTURE };
  const { address } = await serve(routes, onTestFinished);
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('SIDEBOARD_CARD_TEXT_URL', `${address}/CardData.csv`);
  vi.stubEnv('SIDEBOARD_CARD_TEXT_SHA256', digest(LACKEY_LIST));
  vi.stubEnv('SIDEBOARD_PICTURES_URL', address);
  Object.assign(routes, mirrorCouncil(address, vi.stubEnv));
  const { dir, start } = makeDesk();
  const deck = await (
    await start(...writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') }))
  ).window('Rangers');
  const selected = deck.getByRole('region', { name: 'Selected card' });

  const offer = deck.getByRole('group', { name: 'Text and pictures' });
  await press(offer, 'Download');
  await offer.getByText('the server answered 404').waitFor();
  await press(offer, 'Not now');
  await offer.waitFor({ state: 'detached' });

  routes['/CardData.csv'] = LACKEY_LIST;
  await deck.getByRole('searchbox').fill('juggle turnips');
  await press(deck.locator('#catalogue'), 'Text and pictures…');
  const dialog = deck.getByRole('dialog');
  await press(dialog, 'Get card text');
  await dialog.getByText('Player’s Council', { exact: true }).waitFor();
  await dialog.getByRole('checkbox', { name: new URL(address).host }).check();
  await press(dialog, 'Done');

  await deck.getByRole('listbox').getByRole('option', { name: 'Aragorn' }).click();
  await selected.getByText('juggle three turnips').waitFor();
  await selected.getByRole('img', { name: 'Aragorn, Ranger of the North' }).waitFor();

  await deck.getByRole('searchbox').fill('V1C1');
  await selected.getByText('press apples').waitFor();
  await deck.getByRole('searchbox').fill('');
  await deck.getByLabel('Culture').selectOption('Beorning');
  await selected.getByText('20R7 · The Orchard').waitFor();
  await selected.getByText('No picture.').waitFor();
  await press(deck, 'Show as a grid');
  await deck.getByRole('listbox').getByText('count the hives').waitFor();
});
