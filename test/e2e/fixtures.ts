import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchDir } from '../support/files.ts';
import { copyStarterLibrary } from '../support/starter.ts';
import { launch } from './driver.ts';

/** A scratch folder with a library in it. The test fails if a page of any app started there logs an error. */
export function makeDesk(build, { isFirstLaunch = build !== undefined } = {}) {
  const dir = scratchDir(onTestFinished);
  const dataDir = path.join(dir, 'library');
  const start = async (...files) => {
    if (!isFirstLaunch) await copyStarterLibrary(dataDir);
    const app = await launch({ dataDir, files, build });
    onTestFinished(async () => {
      await app.quit();
      expect(app.faults).toEqual([]);
    });
    return app;
  };
  return { dir, dataDir, start };
}
