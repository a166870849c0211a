import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import type { Source } from '#shared/core/problem.ts';
import { HEAD_BYTES } from '#shared/core/text.ts';
import { partialFor, putInPlace } from './partial-files.ts';
import { codeOf, refuse, refuseFailure } from './refusal.ts';

/** A file that an export is made of, with its path inside the export. */
export interface OutgoingFile {
  parts: string[];
  bytes: Uint8Array;
}

export async function readSource(file: string): Promise<Source> {
  const { bytes, fullSize } = await readWholeOrStart(file);
  checkSize(fullSize ?? 0, file);
  return { file, bytes };
}

/** Of a file above the limit it reads enough to tell its format, and gives its `fullSize`. */
export async function readWholeOrStart(file: string): Promise<Source & { fullSize?: number }> {
  try {
    const stats = await fs.stat(file);
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) refuseNoFile(stats, file);
    if (stats.size <= LIMITS.fileBytes) return { file, bytes: await fs.readFile(file) };
    return {
      file,
      bytes: await buffer(createReadStream(file, { end: HEAD_BYTES - 1 })),
      fullSize: stats.size,
    };
  } catch (failure) {
    return refuseFailure(failure, 'read the file', file);
  }
}

/** A format may have a limit of its own. */
export function checkSize(bytes: number, file: string, format?: { name: string; mostBytes?: number }): void {
  const most = format?.mostBytes ?? LIMITS.fileBytes;
  if (bytes <= most) return;
  const limit = format?.mostBytes ? `the limit for ${format.name}` : 'the limit';
  const message = `The file has ${formatMebibytes(bytes)}, and ${limit} is ${formatMebibytes(most)}.`;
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
  const partial = partialFor(file);
  try {
    await fs.writeFile(partial, bytes, { flag: 'wx', flush: true });
    // Some file systems have neither owners nor modes.
    if (old) await Promise.allSettled([fs.chown(partial, old.uid, old.gid), fs.chmod(partial, old.mode)]);
    putInPlace(partial, file);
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
