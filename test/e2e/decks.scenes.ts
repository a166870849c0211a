import { fixture, writeFiles } from '../support/files.ts';
import { dck } from '../support/samples.ts';
import { drop, goTo, press } from './driver.ts';

export default async function ({ app, home, dir, view }) {
  const [rangers, muddled] = writeFiles(dir, {
    'Rangers and Uruks.dck': fixture('rangers.dck'),
    'Muddled.dck': dck(
      ['1R89', 2, 'Shadow'],
      ['99R1', 1, 'FellowShip', 'Tom Bombadil'],
      ['1C92', 3, 'Fellowship'],
    ),
  });
  await goTo(home, 'Decks');
  await home.getByText('No decks yet').waitFor();
  await view(home, 'decks-empty');

  await press(home, 'New deck');
  const blank = await app.window('Untitled deck');
  await view(blank, 'deck-empty');

  await drop(home, [rangers]);
  const deck = await app.window('Rangers and Uruks');
  await deck.getByRole('searchbox').fill('aragorn');
  await view(deck, 'deck', { manual: 'dark' });

  await drop(home, [muddled]);
  await view(await app.window('Muddled'), 'deck-unplaced');
  await view(home, 'decks');
}
