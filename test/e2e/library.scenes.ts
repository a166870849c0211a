import { fixture, writeFiles } from '../support/files.ts';
import { expansionXml, ORCHARD } from '../support/samples.ts';
import { drop, goTo, press } from './driver.ts';

export default async function ({ home, dir, view }) {
  writeFiles(`${dir}/Old laptop`, {
    ...ORCHARD,
    'orchard/en/vines.xml': expansionXml('vines', ['grape']).replace('</title>', '</titel>'),
    'Decks/Rangers and Uruks.dck': fixture('rangers.dck'),
    'Decks/Burn.dck': 'NAME:Burn\n4 [M10:146] Lightning Bolt\n',
  });
  await goTo(home, 'Files');
  await drop(home, [`${dir}/Old laptop`]);
  await home.getByRole('dialog').waitFor();
  await view(home, 'import-report', { manual: 'light' });
  await press(home, 'Done');
  await press(home, 'Remove Orchard');
  await home.getByRole('button', { name: 'Undo' }).waitFor();
  await view(home, 'library');
}
