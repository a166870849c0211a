// The starter library is ordinary data: it goes through the same importers, once for each version of it.
import fs from 'node:fs';
import path from 'node:path';
import { hasErrors } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import { BUNDLED_DIR } from '../core/folders.ts';
import { Refusal } from '../core/refusal.ts';
import { getSetting, putSetting } from '../store/settings.ts';

const FOLDERS = ['games', 'modules'];
const SETTING = 'starter-version';

/** `npm run data` writes the version, a digest of the folders, so that start-up need not read them. */
function bundledVersion(): string {
  return fs.readFileSync(path.join(BUNDLED_DIR, 'starter-version.txt'), 'utf8').trim();
}

/** Brings in the starter items, or this release's versions of them. It leaves alone what the user changed. */
export async function installStarter(context: Context): Promise<void> {
  const version = bundledVersion();
  if (getSetting(context.store, SETTING) === version) return;
  const { importPaths } = await import('./import.ts');
  const folders = FOLDERS.map((name) => path.join(BUNDLED_DIR, name));
  const { problems } = await importPaths(context, folders, { origin: 'starter' });
  if (hasErrors(problems)) throw new Refusal(problems);
  await context.store.write([], () => {
    putSetting(context.store, SETTING, version);
  });
}
