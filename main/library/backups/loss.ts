// A library that is damaged or missing. An empty one takes its place, and remembers the loss until the user has answered.
import fs from 'node:fs';
import type { Backup, Loss } from '#shared/calls/backups.ts';
import { type Context, type ContextOptions, openContext } from '../../core/context.ts';
import type { Feature } from '../../core/feature.ts';
import { isRefusal, refuse, refuseFailure } from '../../core/refusal.ts';
import { isGoodBackup } from '../../store/backup-file.ts';
import { backupFile, listBackups } from '../../store/backup-folder.ts';
import { DAMAGED_LIBRARY, libraryFile } from '../../store/connection.ts';
import { setAside } from '../../store/damage.ts';
import { dropSetting, getSetting, putSetting } from '../../store/settings.ts';
import type { Store } from '../../store/store.ts';
import { installStarter } from '../starter.ts';

const SETTING = 'loss';

/** Opens the library with its starter items, or an empty one if it is damaged. */
export async function openLibrary(features: readonly Feature[], options: ContextOptions): Promise<Context> {
  let moved: string | null = null;
  const context = await openContext(features, options).catch((failure: unknown) => {
    if (!isDamage(failure)) throw failure;
    moved = moveAway(libraryFile(options.dataDir));
    return openContext(features, options);
  });
  try {
    await settleIn(context, moved);
  } catch (failure) {
    if (isDamage(failure)) await startAfresh(context);
    else {
      await context.store.close();
      throw failure;
    }
  }
  return context;
}

export function isDamage(failure: unknown): boolean {
  return isRefusal(failure, DAMAGED_LIBRARY);
}

export function checkSoundness(store: Store): void {
  if (!store.isSound()) refuse(DAMAGED_LIBRARY, 'The library is damaged.', store.file);
}

/** For a library that is open, and has turned out to be damaged or to have lost its file. */
export async function startAfresh(context: Context): Promise<void> {
  const { store } = context;
  const isOurFile = !store.hasLostItsFile();
  await settleIn(context, await store.reopen(() => (isOurFile ? moveAway(store.file) : null)), !isOurFile);
}

export function unansweredLoss(store: Store): Loss | null {
  return JSON.parse(getSetting(store, SETTING) ?? 'null') as Loss | null;
}

export function forgetLoss(store: Store): Promise<void> {
  return store.write([], () => dropSetting(store, SETTING));
}

async function settleIn(context: Context, moved: string | null, wasMissing = false): Promise<void> {
  const { store, dataDir } = context;
  const backup = store.isNew ? keepLatestGoodBackup(dataDir) : null;
  if (moved !== null || backup || (wasMissing && store.isNew)) {
    const loss: Loss = { setAside: moved, backup };
    await store.write([], () => putSetting(store, SETTING, JSON.stringify(loss)));
  }
  await installStarter(context);
}

function moveAway(file: string): string {
  try {
    return setAside(file);
  } catch (failure) {
    return refuseFailure(failure, 'set the damaged library aside', file);
  }
}

/** Takes it out of the rotation, which would soon replace it with copies of the empty library. */
function keepLatestGoodBackup(dataDir: string): Backup | null {
  const latest = listBackups(dataDir).find(({ file }) => isGoodBackup(file));
  if (!latest) return null;
  const file = backupFile(dataDir, 'before-damage', latest.time);
  fs.renameSync(latest.file, file);
  return { ...latest, file, reason: 'before-damage' };
}
