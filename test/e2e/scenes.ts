// A scene walks through one tool and stops at each view worth seeing. The screenshots and the
// tour test both play every `*.scenes.ts` in this folder.
import fs from 'node:fs';
import path from 'node:path';
import { launch } from './driver.ts';

export async function loadScenes() {
  const files = fs.readdirSync(import.meta.dirname).filter((name) => name.endsWith('.scenes.ts'));
  const loaded = files.map(async (name) => [
    name.split('.')[0],
    (await import(path.join(import.meta.dirname, name))).default,
  ]);
  return Object.fromEntries(await Promise.all(loaded));
}

/** `onView` gets the app, the page, the view's name, and `{ manual: theme }` if the manual shows it. */
export async function playScene(scene, dir, onView, build) {
  const app = await launch({ dataDir: path.join(dir, 'library'), build });
  try {
    await scene({ app, dir, home: await app.home(), view: (...args) => onView(app, ...args) });
    return app.faults;
  } finally {
    await app.quit();
  }
}
