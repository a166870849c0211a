import { orchardPlugin, SCRYFALL } from '../main/cards/game-samples.ts';
import { writeFiles } from '../support/files.ts';
import { drop, findAnything, goTo, press } from './driver.ts';

export default async function ({ home, dir, view }) {
  const [magic] = writeFiles(dir, { 'default-cards.json': SCRYFALL, ...orchardPlugin() });
  await goTo(home, 'Decks');
  await home.getByRole('heading', { name: 'Add a card game' }).waitFor();
  await view(home, 'card-game-files');

  await drop(home, [`${dir}/orchard`]);
  await press(home.getByRole('dialog'), 'Done');
  await home.getByLabel('Price is taken for').selectOption('Cost');
  await home.getByLabel('Kind is taken for').selectOption('Type');
  await home.getByLabel('Season is taken for').selectOption('Colour or faction');
  await home.getByText('Green · Tree').waitFor();
  await view(home, 'card-game', { manual: 'light' });

  await drop(home, [magic]);
  await press(home.getByRole('dialog'), 'Done');
  await home.getByLabel('oracle_text is taken for').waitFor();
  await view(home, 'card-game-magic');

  await findAnything(home, 'moonlit mauler');
  await press(home.getByRole('dialog'), 'Turn over');
  await home.getByText('Howls at the sails.').waitFor();
  await view(home, 'card-back');
}
