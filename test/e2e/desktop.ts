// The app as the desktop sees it, for when it was started by something that Playwright cannot stand in for.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';

export function windowTitles() {
  const tree = execFileSync('xwininfo', ['-root', '-tree'], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  return [...tree.matchAll(/^\s*0x\w+ "(.*)": /gm)].map(([, title]) => title);
}

/** The process that has this library open, by the lock that Chromium keeps in its folder. */
export function appProcessOf(dataDir) {
  return Number(fs.readlinkSync(path.join(dataDir, 'cache/SingletonLock')).split('-').at(-1));
}

export async function quitAppOf(dataDir) {
  const before = windowTitles().length;
  process.kill(appProcessOf(dataDir));
  await expect.poll(() => windowTitles().length).toBeLessThan(before);
}
