import { goTo } from './driver.ts';

export default async function ({ home, view }) {
  await goTo(home, 'Collection');
  await home.getByRole('searchbox').fill('aragorn');
  for (const [row, count] of [1, 2, 1, 4].entries())
    await home
      .getByRole('spinbutton')
      .nth(row * 2)
      .fill(String(count));
  await view(home, 'collection', { manual: 'light' });
  await home.getByRole('searchbox').fill('no such card');
  await view(home, 'collection-empty');
}
