// The starter library is ordinary data: it goes through the same importers, once for each version of it.
import fs from 'node:fs';
import path from 'node:path';
import { hasErrors } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import { BUNDLED_DIR } from '../core/folders.ts';
import { Refusal } from '../core/refusal.ts';
import { getSetting, putSetting } from '../store/settings.ts';

/** In `data/`. */
export const STARTER_FOLDERS = ['games', 'modules', 'play', 'campaigns'];

/** Brings in the starter items, or this release's versions of them. It leaves alone what the user changed. */
export async function installStarter(context: Context): Promise<void> {
  for (const name of STARTER_FOLDERS) {
    const folder = path.join(BUNDLED_DIR, name);
    const setting = `starter-${name}`;
    // `npm run data` writes this digest of the folder, so that start-up need not read all of it.
    const version = fs.readFileSync(`${folder}.version`, 'utf8').trim();
    if (getSetting(context.store, setting) === version) continue;
    const { importPaths } = await import('./import.ts');
    const { problems } = await importPaths(context, [folder], { origin: 'starter' });
    if (hasErrors(problems)) throw new Refusal(problems);
    await context.store.write([], () => putSetting(context.store, setting, version));
  }
}
