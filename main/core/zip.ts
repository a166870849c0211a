import { unzipSync, type UnzipFileInfo, zipSync } from 'fflate';
import { crc32 } from 'node:zlib';
import { pathParts } from '#shared/core/paths.ts';
import { error, type Problem, type Source } from '#shared/core/problem.ts';
import type { OutgoingFile } from './feature.ts';
import { checkSize } from './files.ts';
import { type Found, problemsOf, Refusal, refuse } from './refusal.ts';

const DIRECTORY_HEADER = 'PK\x01\x02';

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6));
}

/** `checkTotals` is shown the zip's directory before anything is unpacked, and throws to refuse it. */
export function unzip(
  { file, bytes }: Source,
  checkTotals: (entries: number, unpackedBytes: number) => void,
): Found<OutgoingFile[]> {
  const problems: Problem[] = [];
  const accepted = new Set<string>();
  let [entries, size] = [0, 0];
  const survey = (entry: UnzipFileInfo): false => {
    try {
      checkEntry(entry, `${file}/${entry.name}`);
      if (!/[\\/]$/.test(entry.name)) accepted.add(entry.name);
      size += entry.originalSize;
    } catch (failure) {
      problems.push(...problemsOf(failure));
    }
    checkTotals(++entries, size);
    return false;
  };
  try {
    unzipSync(bytes, { filter: survey });
    const unpacked = unzipSync(bytes, { filter: ({ name }) => accepted.has(name) });
    const checksums = statedChecksums(bytes);
    const files = Object.entries(unpacked).flatMap(([name, content]) => {
      if (checksums.has(crc32(content))) return [{ parts: pathParts(name), bytes: content }];
      problems.push(
        error('bad-zip', 'This entry of the zip is damaged, so it is left out.', `${file}/${name}`),
      );
      return [];
    });
    return { value: files, problems };
  } catch (failure) {
    if (failure instanceof Refusal) throw failure;
    return refuse(
      'bad-zip',
      `The zip is damaged, cut short or encrypted (${(failure as Error).message}).`,
      file,
    );
  }
}

export function zip(files: readonly OutgoingFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ parts, bytes }) => [parts.join('/'), bytes])));
}

function checkEntry({ name, originalSize }: UnzipFileInfo, file: string): void {
  if (/^([\\/]|[a-z]:)/i.test(name) || pathParts(name).includes('..')) {
    refuse('unsafe-path', 'The path of this entry leads out of the zip, so it is left out.', file);
  }
  checkSize(originalSize, file);
}

/** fflate neither checks them nor hands them out. Each stands 16 bytes into a header of the zip's directory. */
function statedChecksums(zip: Uint8Array): Set<number> {
  const bytes = Buffer.from(zip.buffer, zip.byteOffset, zip.byteLength);
  const checksums = new Set<number>();
  for (let at = bytes.indexOf(DIRECTORY_HEADER); at !== -1; at = bytes.indexOf(DIRECTORY_HEADER, at + 1)) {
    if (at + 20 <= bytes.length) checksums.add(bytes.readUInt32LE(at + 16));
  }
  return checksums;
}
