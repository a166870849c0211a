import { orchardPlugin, SCRYFALL } from '../main/cards/game-samples.ts';
import { ARENA } from '../main/decks/deck-samples.ts';
import { writeFiles } from '../support/files.ts';
import { drop, goTo, press } from './driver.ts';

export default async function ({ app, home, dir, view }) {
  const [, foxes] = writeFiles(dir, {
    'games/cards.json': SCRYFALL,
    'Foxes.txt': `${ARENA}\nMaybeboard\n1 Tide Caller\n`,
    ...Object.fromEntries(Object.entries(orchardPlugin()).map(([name, text]) => [`games/${name}`, text])),
  });
  await home.getByRole('navigation').waitFor();
  await drop(home, [`${dir}/games`]);
  await press(home, 'Done');
  await drop(home, [foxes]);

  const deck = await app.window('Foxes');
  await deck.getByLabel('Format', { exact: true }).selectOption('modern');
  await view(deck, 'deck-any-game');
  await press(deck, 'Rules');
  await deck.getByRole('list', { name: 'Rules' }).waitFor();
  await view(deck, 'deck-rules', { manual: 'light' });
  await press(deck, 'Done');
  await press(deck, 'Print proxies or a list');
  await deck.getByText('61 proxies').waitFor();
  await view(deck, 'deck-print');

  await goTo(home, 'Decks');
  await press(home, 'Sealed');
  await press(home, 'Another kind of pack');
  await home.getByLabel('Seed').fill('7');
  await home.getByLabel('Pack', { exact: true }).last().selectOption({ index: 15 });
  await view(home, 'sealed-packs');
  await press(home, 'Open the packs');
  const sealed = await app.window('Sealed deck');
  await sealed.getByRole('searchbox').fill('type:companion');
  await sealed.getByRole('searchbox').press('Enter');
  await sealed.getByText('Seed 7').waitFor();
  await view(sealed, 'deck-sealed');
}
