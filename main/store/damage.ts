import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { codeOf } from '../core/refusal.ts';
import { timeStamp } from './backup-folder.ts';

/** Reads every page, and compares every index with its table. */
export function isSound(db: Database): boolean {
  try {
    return db.pragma('integrity_check(1)', { simple: true }) === 'ok';
  } catch (failure) {
    if (meansDamage(failure)) return false;
    throw failure;
  }
}

export function meansDamage(failure: unknown): boolean {
  return ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(codeOf(failure));
}

/** Moves a closed database and its log into a folder of their own, and returns where the database now is. */
export function setAside(file: string): string {
  const moved = path.join(path.dirname(file), 'damaged', timeStamp(Date.now()), path.basename(file));
  fs.mkdirSync(path.dirname(moved), { recursive: true });
  // The log goes first, so that it can never be taken for the log of a new library.
  for (const ending of ['-wal', '-shm', '']) {
    if (fs.existsSync(file + ending)) fs.renameSync(file + ending, moved + ending);
  }
  return moved;
}
