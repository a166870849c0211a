import { unzipSync, type UnzipFileInfo, zipSync } from 'fflate';
import { pathParts } from '#shared/core/paths.ts';
import type { Problem, Source } from '#shared/core/problem.ts';
import type { OutgoingFile } from './feature.ts';
import { checkSize } from './files.ts';
import { type Found, problemsOf, Refusal, refuse } from './refusal.ts';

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
    const files = Object.entries(unpacked).map(([name, bytes]) => ({ parts: pathParts(name), bytes }));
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
