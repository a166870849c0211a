// The starter library is ordinary data: it goes through the same importers, once for each version of it.
import fs from 'node:fs';
import path from 'node:path';
import { hasErrors } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import { BUNDLED_DIR } from '../core/folders.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { getSetting, putSetting } from '../store/settings.ts';

/** The folder in `data/` that holds the bundled items of a kind. */
const FOLDERS: Record<string, string> = {
  games: 'games',
  modules: 'modules',
  packages: 'play',
  campaigns: 'campaigns',
};

export const STARTER_FOLDERS = Object.values(FOLDERS);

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

/** Makes a bundled item the original again. What it was until now goes to the Bin. */
export async function resetItem(context: Context, kind: string, id: string): Promise<void> {
  const { importPaths } = await import('./import.ts');
  const folder = FOLDERS[kind];
  const paths = folder === undefined ? [] : [path.join(BUNDLED_DIR, folder)];
  const report = await importPaths({ ...context, replacing: { kind, id } }, paths, { origin: 'starter' });
  if (report.imported.some((item) => item.id === id)) return;
  if (folder !== undefined && hasErrors(report.problems)) throw new Refusal(report.problems);
  refuse('not-found', `“${id}” does not come with Sideboard, so it has no original.`);
}
