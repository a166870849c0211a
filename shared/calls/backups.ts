import * as z from 'zod';
import { call } from './contract.ts';
import type { Written } from './library.ts';

/** `before-damage` is the last good one of a library that was lost, which rotation must not take. */
export const BACKUP_REASONS = ['automatic', 'before-upgrade', 'before-restore', 'before-damage'] as const;

export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  file: string;
  /** Higher for a later one. */
  sequence: number;
  reason: BackupReason;
  time: number;
  bytes: number;
}

/** A library that was found damaged or missing, and that an empty one has taken the place of. */
export interface Loss {
  /** Where the damaged file is now. Null if there was none. */
  setAside: string | null;
  /** The latest good one. */
  backup: Backup | null;
}

const nothing = z.object({});

export const backupCalls = {
  /** Newest first. */
  'backups:list': call(nothing).returns<{ dataDir: string; backups: Backup[] }>(),
  /** Null if the user cancels the dialog. */
  'backups:save': call(nothing).returns<Written | null>(),
  /** Asks for a file if none is given. Every window loads again afterwards. */
  'backups:restore': call(z.object({ file: z.string().optional() })).returns(),
  /** The user goes on without the lost library. */
  'backups:accept-loss': call(nothing).returns(),
};
