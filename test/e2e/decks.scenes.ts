import { fixture, writeFiles } from '../support/files.ts';
import { dck } from '../support/samples.ts';
import { drop, goTo, press } from './driver.ts';

export default async function ({ app, home, dir, view }) {
  const [rangers, muddled] = writeFiles(dir, {
    'old/Fellowship Block/Rangers and Uruks.dck': fixture('rangers.dck'),
    'old/Ideas/Muddled.dck': dck(
      ['1R89', 2, 'Shadow'],
      ['99R1', 1, 'FellowShip', 'Legolas'],
      ['1C92', 3, 'Fellowship'],
    ),
  });
  await goTo(home, 'Decks');
  await home.getByText('No decks yet').waitFor();
  await view(home, 'shelf-empty');

  await press(home, 'See the starters');
  await home.getByRole('heading', { name: 'Mines of Moria' }).waitFor();
  await view(home, 'starters');
  for (const name of ['Théoden', 'Faramir', 'Merry', 'Legolas']) {
    await home
      .getByRole('button', { name: new RegExp(`^${name.replace('é', '.')} As on Gemp`) })
      .first()
      .click();
    if (name === 'Merry') await view(home, 'starter');
    await press(home, 'Add to my decks');
    await home.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await home.getByRole('radio', { name: 'Mine' }).click();
  await drop(home, [`${dir}/old`]);
  await press(home, 'Done');
  await home.getByLabel('Select Rangers and Uruks').check();
  await view(home, 'shelf');
  await press(home, 'Export');
  await view(home, 'deck-export');
  await press(home, 'Cancel');

  await drop(home, [rangers]);
  const deck = await app.window('Rangers and Uruks');
  await deck.getByRole('button', { name: 'Missing' }).click();
  await deck.getByRole('dialog').waitFor();
  await view(deck, 'deck-missing');

  await drop(home, [muddled]);
  const unplaced = await app.window('Muddled');
  await unplaced
    .getByRole('button', { name: /^Use Legolas/ })
    .first()
    .waitFor();
  await view(unplaced, 'deck-unplaced');
}
