import { onTestFinished, test, vi } from 'vitest';
import { digest } from '#main/core/files.ts';
import { LACKEY_LIST, PICTURE } from '../main/cards/card-samples.ts';
import { serve } from '../support/server.ts';
import { fixture, writeFiles } from '../support/files.ts';
import { press } from './driver.ts';
import { makeDesk } from './fixtures.ts';

const selectedOn = (deck) => deck.getByRole('region', { name: 'Selected card' });

async function openRangers() {
  const { dir, start } = makeDesk();
  const [file] = writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') });
  const app = await start(file);
  return { app, start: () => start(file), deck: await app.window('Rangers') };
}

test('downloaded text, cards and pictures appear in the open window, and a failure says why', async () => {
  const routes = { '/LOTR01089.jpg': PICTURE };
  const { address } = await serve(routes, onTestFinished);
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('SIDEBOARD_CARD_TEXT_URL', `${address}/CardData.csv`);
  vi.stubEnv('SIDEBOARD_CARD_TEXT_SHA256', digest(LACKEY_LIST));
  vi.stubEnv('SIDEBOARD_PICTURES_URL', address);
  const { deck } = await openRangers();

  await press(deck, 'Text and pictures…');
  const dialog = deck.getByRole('dialog');
  await dialog.getByText(`Get their text from ${new URL(address).host}`).waitFor();
  await press(dialog, 'Get card text');
  await dialog.getByText('the server answered 404').waitFor();
  routes['/CardData.csv'] = LACKEY_LIST;
  await press(dialog, 'Get card text');
  await dialog.getByText('1 new card').waitFor();
  await dialog.getByRole('checkbox', { name: new URL(address).host }).check();
  await press(dialog, 'Done');

  await deck.getByRole('searchbox').fill('turnips');
  await deck.getByRole('listbox').getByRole('option', { name: 'Aragorn' }).click();
  await selectedOn(deck).getByText('juggle three turnips').waitFor();
  await selectedOn(deck).getByRole('img', { name: 'Aragorn, Ranger of the North' }).waitFor();

  await deck.getByRole('searchbox').fill('');
  await deck.getByLabel('Culture').selectOption('Beorning');
  await selectedOn(deck).getByText('20R7 · The Orchard').waitFor();
  await selectedOn(deck).getByText('No picture.').waitFor();
});
