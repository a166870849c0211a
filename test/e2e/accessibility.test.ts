import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { scratchDir } from '../support/files.ts';
import { loadScenes, playScene } from './scenes.ts';

test.each(Object.entries(await loadScenes()))(
  'axe-core finds nothing in the %s views, in either theme',
  async (_name, scene) => {
    const findings = [];
    const faults = await playScene(scene, scratchDir(onTestFinished), async (_app, page, view) => {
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
    expect([...findings, ...faults]).toEqual([]);
  },
);
