import { expect } from 'vitest';
import { goTo } from './driver.ts';
import { makeDesk } from './fixtures.ts';

export async function openCollection(desk = makeDesk()) {
  const app = await desk.start();
  const home = await app.home();
  await goTo(home, 'Collection');
  return { desk, app, home };
}

/** Waits until a view of the list shows just these counts, by each card's code or else its name. */
export async function expectListed(home, view, counts) {
  await home.getByRole('radio', { name: view }).check();
  const steppers = home.getByRole('list', { name: 'Cards', exact: true }).getByRole('spinbutton');
  const listed = () =>
    steppers.evaluateAll((all) =>
      all.map(({ ariaLabel, value }) => [/\((.+)\)$/.exec(ariaLabel)?.[1] ?? ariaLabel, Number(value)]),
    );
  await expect.poll(async () => Object.fromEntries(await listed())).toEqual(counts);
}

export async function paste(app, home, text) {
  await app.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await home.keyboard.press('ControlOrMeta+V');
}
