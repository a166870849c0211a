import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchDir } from '../support/files.ts';
import { launch } from './driver.ts';

/** A scratch folder with a library in it. The test fails if a page of any app started there logs an error. */
export function makeDesk(build) {
  const dir = scratchDir(onTestFinished);
  const dataDir = path.join(dir, 'library');
  const start = async (...files) => {
    const app = await launch({ dataDir, files, build });
    onTestFinished(async () => {
      await app.quit();
      expect(app.faults).toEqual([]);
    });
    return app;
  };
  return { dir, dataDir, start };
}
