import fs from 'node:fs';
import path from 'node:path';
import type { BackupReason } from '#shared/calls/backups.ts';
import { localDay } from '#shared/core/dates.ts';
import type { Context } from '../../core/context.ts';
import { checkReplaceable, kindOfPath } from '../../core/files.ts';
import { refuse, refuseFailure } from '../../core/refusal.ts';
import { packPictures, unpackBackup } from '../../store/backup-file.ts';
import { backupFile, listBackups, rotateBackups } from '../../store/backup-folder.ts';
import { inodeOf } from '../../store/connection.ts';
import { installStarter } from '../starter.ts';
import { checkSoundness, forgetLoss } from './loss.ts';

export const BACKUP_EXTENSION = 'sideboard';
export const BACKUP_EVERY_MS = 60 * 60_000;

export function suggestedName(): string {
  return `Backup ${localDay(Date.now())}`;
}

/** `out` is the file to write, or a folder to put it in. Returns the file. */
export async function backUp({ store, dataDir }: Context, out: string): Promise<string> {
  const isFolder = /[\\/]$/.test(out) || (await kindOfPath(out)) === 'folder';
  const file = path.resolve(out, isFolder ? `${suggestedName()}.${BACKUP_EXTENSION}` : '');
  await checkReplaceable(file);
  if (inodeOf(file) === inodeOf(store.file))
    refuse('usage', 'This is the library itself. Choose another file for the backup.', file);
  checkSoundness(store);
  store.copyTo(file, (copy) => packPictures(copy, dataDir));
  return file;
}

/** Makes the library what the backup holds. Returns the backup of what it held until now. */
export async function restore(context: Context, file: string): Promise<string> {
  const { store, dataDir } = context;
  const staged = `${backupFile(dataDir, 'before-restore')}.partial`;
  try {
    // First, because rotation may take the very backup that is being restored.
    unpackBackup(file, staged, dataDir);
    const previous = keepCopy(context, 'before-restore');
    await store.replaceWith(staged);
    await forgetLoss(store);
    await installStarter(context);
    return previous;
  } finally {
    if (fs.existsSync(staged)) fs.rmSync(staged);
  }
}

/** Makes the automatic backup, if the last is old and the library has changed since. Check its soundness first. */
export function backUpIfDue(context: Context): void {
  const { store, dataDir } = context;
  const now = Date.now();
  try {
    const last = listBackups(dataDir).find(({ reason }) => reason === 'automatic');
    // One from the future was made by another clock, and must not hold back the next.
    const isDue =
      !last || last.time > now || (now - last.time >= BACKUP_EVERY_MS && lastWrite(store.file) > last.time);
    if (isDue) keepCopy(context, 'automatic');
  } catch (failure) {
    refuseFailure(failure, 'write the backup', dataDir);
  }
}

function keepCopy({ store, dataDir }: Context, reason: BackupReason): string {
  const file = backupFile(dataDir, reason);
  store.copyTo(file);
  rotateBackups(dataDir);
  return file;
}

/** Opening the library makes an empty log, which is no change. */
function lastWrite(file: string): number {
  const log = fs.statSync(`${file}-wal`, { throwIfNoEntry: false });
  return Math.max(fs.statSync(file).mtimeMs, log?.size ? log.mtimeMs : 0);
}
