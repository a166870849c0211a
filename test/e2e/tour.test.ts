import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { scratchDir } from '../support/files.ts';
import { serve } from '../support/server.ts';
import { watchNetwork } from './network.ts';
import { loadScenes, playScene } from './scenes.ts';

async function tour(scene, onView) {
  const dir = scratchDir(onTestFinished);
  const network = watchNetwork(dir);
  const faults = await playScene(scene, dir, onView, network.build);
  return { faults, attempts: network.attempts() };
}

test.each(Object.entries(await loadScenes()))(
  'the %s views open no connection, and axe-core finds nothing in either theme',
  async (_name, scene) => {
    const findings = [];
    const { faults, attempts } = await tour(scene, async (_app, page, view) => {
      await page.evaluate(axe.source);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        const { violations } = await page.evaluate(() =>
          window.axe.run({ preload: false, resultTypes: ['violations'] }),
        );
        findings.push(
          ...violations.map(({ id, nodes }) => `${view}, ${colorScheme}: ${id} at ${nodes[0].html}`),
        );
      }
    });
    expect([...findings, ...faults, ...attempts]).toEqual([]);
  },
  300_000,
);

test('the tour would notice a connection, by Node or by Chromium', async () => {
  const { address } = await serve({ '/': 'hello' }, onTestFinished);
  const { attempts } = await tour(({ app }) =>
    app.electron.evaluate(
      ({ net }, url) => Promise.allSettled([fetch(url), net.fetch(url)]).then(() => undefined),
      address,
    ),
  );
  expect(attempts).toEqual(
    expect.arrayContaining(['net.client.socket', expect.stringMatching(/^REQUEST_ALIVE/)]),
  );
});
