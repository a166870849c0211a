// The backups that Sideboard makes by itself. A file's name says in which order, when and why it was made.
// The order does not come from the time, since a clock can be wrong.
import fs from 'node:fs';
import path from 'node:path';
import { type Backup, BACKUP_REASONS, type BackupReason } from '#shared/calls/backups.ts';

const FOLDER = 'backups';
const NAME = /^(?:(\d{6,})-)?(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-([a-z-]+)\.sqlite$/;

/** How many are kept of each reason, however close together. */
const LATEST_KEPT = 3;
/** Beyond those, the last automatic one of each of so many periods, as far as its ISO time names the period. */
const PERIODS_KEPT = [
  { prefix: 'YYYY-MM-DD'.length, count: 7 },
  { prefix: 'YYYY-MM'.length, count: 12 },
];
/** A half-written copy of this age was left by a process that died. */
const ABANDONED_MS = 60 * 60_000;

export function backupFile(dataDir: string, reason: BackupReason, time = Date.now()): string {
  const sequence = (listBackups(dataDir)[0]?.sequence ?? 0) + 1;
  return path.join(
    dataDir,
    FOLDER,
    `${String(sequence).padStart(6, '0')}-${timeStamp(time)}-${reason}.sqlite`,
  );
}

/** `2026-12-25T091237.123Z`, which sorts by time and suits every file system. */
export function timeStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '');
}

/** Newest first. Earlier releases gave no sequence, so theirs go by time, with any from the future last. */
export function listBackups(dataDir: string): Backup[] {
  const now = Date.now();
  const plausible = ({ time }: Backup): number => (time > now ? 0 : time);
  return filesIn(dataDir)
    .flatMap(({ file, stats }) => {
      const [, sequence = 0, hour, minute, second, why] = NAME.exec(path.basename(file)) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === why);
      const time = Date.parse([hour, minute, second].join(':'));
      return reason && !Number.isNaN(time)
        ? [{ file, sequence: Number(sequence), reason, time, bytes: stats.size }]
        : [];
    })
    .sort((a, b) => b.sequence - a.sequence || plausible(b) - plausible(a));
}

/** Call only after a new backup is whole. Files that the user put in the folder are left alone. */
export function rotateBackups(dataDir: string): void {
  const backups = listBackups(dataDir);
  const kept = new Set(worthKeeping(backups));
  for (const backup of backups) if (!kept.has(backup)) fs.rmSync(backup.file, { force: true });
  for (const { file, stats } of filesIn(dataDir)) {
    if (/\.partial(-journal)?$/.test(file) && Date.now() - stats.mtimeMs > ABANDONED_MS)
      fs.rmSync(file, { force: true });
  }
}

function worthKeeping(newestFirst: readonly Backup[]): Backup[] {
  const byReason = Map.groupBy(newestFirst, ({ reason }) => reason);
  const lastOfPeriods = PERIODS_KEPT.flatMap(({ prefix, count }) => {
    const periods = Map.groupBy(byReason.get('automatic') ?? [], ({ time }) =>
      timeStamp(time).slice(0, prefix),
    );
    return [...periods.values()].slice(0, count).flatMap((ofPeriod) => ofPeriod.slice(0, 1));
  });
  return [...[...byReason.values()].flatMap((ofReason) => ofReason.slice(0, LATEST_KEPT)), ...lastOfPeriods];
}

function filesIn(dataDir: string): { file: string; stats: fs.Stats }[] {
  const folder = path.join(dataDir, FOLDER);
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs.readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? [{ file, stats }] : [];
  });
}
