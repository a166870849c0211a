import { createHash, randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import type { Source } from '#shared/core/problem.ts';
import { codeOf, refuse, refuseFailure } from './refusal.ts';

export async function readSource(file: string): Promise<Source> {
  try {
    const stats = await fs.stat(file);
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) refuseNoFile(stats, file);
    checkSize(stats.size, file);
    return { file, bytes: await fs.readFile(file) };
  } catch (failure) {
    return refuseFailure(failure, 'read the file', file);
  }
}

export function checkSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  const message = `The file has ${formatMebibytes(bytes)}, and the limit is ${formatMebibytes(LIMITS.fileBytes)}.`;
  refuse('limit', message, file);
}

/** Writes beside the file and then renames, so the file is at all times either wholly old or wholly new. */
export async function writeSafely(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await fs.mkdir(path.dirname(file), { recursive: true });
    await checkReplaceable(file);
    // A link stays a link, and what it leads to is replaced.
    await replace(await fs.realpath(file).catch(() => file), bytes);
  } catch (failure) {
    refuseFailure(failure, 'write the file', file);
  }
}

/** Not write-file-atomic, which takes the short write of a full disk for success, and puts the stump in place. */
async function replace(file: string, bytes: Uint8Array): Promise<void> {
  const old = await fs.stat(file).catch(() => null);
  const partial = path.join(path.dirname(file), `.sideboard-${randomUUID().slice(0, 8)}.partial`);
  try {
    await fs.writeFile(partial, bytes, { flag: 'wx', flush: true });
    // Some file systems have neither owners nor modes.
    if (old) await Promise.allSettled([fs.chown(partial, old.uid, old.gid), fs.chmod(partial, old.mode)]);
    await fs.rename(partial, file);
  } catch (failure) {
    await fs.rm(partial, { force: true });
    throw failure;
  }
}

/** A rename would replace even a device, or a file that its owner has made read-only. */
export async function checkReplaceable(file: string): Promise<void> {
  try {
    const stats = await fs.stat(file);
    if (!stats.isFile()) refuseNoFile(stats, file);
    await fs.access(file, fs.constants.W_OK);
  } catch (failure) {
    if (codeOf(failure) !== 'ENOENT') refuseFailure(failure, 'write the file', file);
  }
}

function refuseNoFile(stats: Stats, file: string): never {
  return refuse(
    'not-a-file',
    `This is ${stats.isDirectory() ? 'a folder, not a' : 'no ordinary'} file.`,
    file,
  );
}

export async function kindOfPath(file: string): Promise<'file' | 'folder' | null> {
  const stats = await fs.stat(file).catch(() => null);
  return stats && (stats.isDirectory() ? 'folder' : 'file');
}

export function digest(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}
