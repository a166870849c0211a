// A file is written under another name first, so that it is at all times either wholly old or wholly new.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from './refusal.ts';

const PARTIAL = /^\.sideboard-(?:(\d+)_)?[\da-f]{8}\.partial(?:-journal)?$/;
/** No write takes this long, whichever computer it comes from. */
const ABANDONED_MS = 60 * 60_000;
/** On Windows, a virus scanner or OneDrive holds a new file for a moment. */
const RENAME_WAITS_MS = [10, 30, 100, 300, 600];

const swept = new Set<string>();

/** A name beside `file`. It holds our process id, by which a later process knows that nobody is writing it. */
export function partialFor(file: string): string {
  sweepPartials(path.dirname(file));
  return path.join(path.dirname(file), `.sideboard-${process.pid}_${randomUUID().slice(0, 8)}.partial`);
}

/** Deletes what a killed Sideboard left half written in a folder. */
export function sweepPartials(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of fs.readdirSync(folder)) {
      const [isPartial, pid] = PARTIAL.exec(name) ?? [];
      if (!isPartial) continue;
      const file = path.join(folder, name);
      if ((pid && !isRunning(Number(pid))) || Date.now() - fs.statSync(file).mtimeMs > ABANDONED_MS)
        fs.rmSync(file, { force: true });
    }
  } catch {
    // Tidying up must not keep anything from being read or written.
  }
}

export function putInPlace(partial: string, file: string): void {
  for (let attempt = 0; ; attempt++) {
    try {
      fs.renameSync(partial, file);
      return;
    } catch (failure) {
      if (process.platform !== 'win32' || !['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(failure)))
        throw failure;
      const wait = RENAME_WAITS_MS[attempt];
      // The folder has just taken the partial file, so permission is not what is lacking.
      if (wait === undefined) throw Object.assign(failure as Error, { code: 'EBUSY' });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (failure) {
    return codeOf(failure) !== 'ESRCH';
  }
}
