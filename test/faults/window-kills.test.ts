// The steps of the busy user, made through a real window. The app is killed while one of them is under way.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callFrom, launch } from '#test/e2e/driver.ts';
import { openLibrary } from '#test/support/library.ts';
import { lotrCards } from '#test/support/samples.ts';
import { findTraces, prepare, STEPS } from './steps.ts';

/** A window may open only what the user has chosen. */
const callsOf = (app, page) => async (name, input) => {
  if (name !== 'library:open') return callFrom(page, name, input);
  await app.answerDialogs(input.paths[0]);
  return callFrom(page, 'library:choose', { what: 'folder' });
};

test('after a kill of the app during each kind of step, all that was acknowledged is there and whole', async () => {
  const cards = lotrCards();
  const first = await openLibrary({ starter: true });
  const { dir, dataDir } = first;
  await prepare(first);
  await first.context.store.close();
  const known = STEPS.map((_step, n) => n);

  for (const [i, permille] of fc.sample(fc.noBias(fc.nat(1000)), STEPS.length).entries()) {
    const app = await launch({ dataDir });
    const home = await app.home();
    await home.locator('main').waitFor();
    const pid = await app.electron.evaluate(() => process.pid);
    const take = async () => {
      const n = known[i] + STEPS.length;
      await STEPS[i].take({ call: callsOf(app, home), dir }, n);
      known[i] = n;
    };
    await take();
    const start = performance.now();
    await take();

    // The time only spreads the kills over a step. The steps go on until the kill, whenever it comes.
    const kill = sleep(((performance.now() - start) * permille) / 1000).then(() => app.kill(pid));
    await expect(async () => {
      for (;;) await take();
    }).rejects.toThrow(/closed|crashed/);
    await kill;

    const library = await openLibrary({ dir });
    expect(library.context.store.isSound()).toBe(true);
    const { found, expected } = await findTraces(library, cards, known, known[i] + STEPS.length);
    expect(found, `after a kill during ${STEPS[i].name}`).toEqual(expected);
    await library.context.store.close();
  }
}, 600_000);
