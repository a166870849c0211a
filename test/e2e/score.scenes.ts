import { scoreAgricola, startAgricola } from './agricola.ts';
import { press } from './driver.ts';

export default async function ({ home, view }) {
  await startAgricola(home);
  await view(home, 'sheet-empty');
  await scoreAgricola(home);
  await home.getByRole('heading', { name: 'Land and crops' }).scrollIntoViewIfNeeded();
  await view(home, 'sheet', { manual: 'light' });
  await press(home, 'All sheets');
  await home.getByText('Your sheets').waitFor();
  await view(home, 'scores');
}
