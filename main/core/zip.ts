import type { Entry, FileEntry } from '@zip.js/zip.js';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import { pathParts } from '#shared/core/paths.ts';
import { error, type Problem, type Source } from '#shared/core/problem.ts';
import { checkSize, type OutgoingFile } from './files.ts';
import { type Found, problemsOf, Refusal, refuse } from './refusal.ts';

/** Names are checked here, so that a bad one costs its entry and not the zip. */
const OPTIONS = { useWebWorkers: false, filenameValidation: 'tolerant' } as const;

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6));
}

/** `survey` is shown each entry of the zip's directory, with the totals so far, before anything is unpacked. It throws to refuse the zip. */
export async function unzip(
  { file, bytes }: Source,
  survey: (name: string, entries: number, unpackedBytes: number) => void,
): Promise<Found<OutgoingFile[]>> {
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js');
  const problems: Problem[] = [];
  const accepted: FileEntry[] = [];
  let [count, size] = [0, 0];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
      try {
        checkEntry(entry, `${file}/${entry.filename}`);
        if (!entry.directory && !entry.filename.endsWith('\\')) accepted.push(entry);
        size += entry.uncompressedSize;
      } catch (failure) {
        problems.push(...problemsOf(failure));
      }
      survey(entry.filename, ++count, size);
    }
  } catch (failure) {
    if (failure instanceof Refusal) throw failure;
    refuse('bad-zip', `The zip is damaged or cut short (${(failure as Error).message}).`, file);
  }
  if (accepted.some(({ encrypted }) => encrypted))
    refuse('bad-zip', 'The zip is encrypted. Unpack it first.', file);

  const files: OutgoingFile[] = [];
  for (const entry of accepted) {
    const content = await entry.arrayBuffer({ checkCrc32: true }).catch(() => null);
    const message = 'This entry of the zip is damaged, so it is left out.';
    if (content) files.push({ parts: pathParts(entry.filename), bytes: new Uint8Array(content) });
    else problems.push(error('bad-zip', message, `${file}/${entry.filename}`));
  }
  return { value: files, problems };
}

export async function zip(files: readonly OutgoingFile[]): Promise<Uint8Array> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } = await import('@zip.js/zip.js');
  const writer = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  for (const { parts, bytes } of files) await writer.add(parts.join('/'), new Uint8ArrayReader(bytes));
  return writer.close();
}

function checkEntry({ filename, compressedSize, uncompressedSize }: Entry, file: string): void {
  if (/^([\\/]|[a-z]:)/i.test(filename) || pathParts(filename).includes('..')) {
    refuse('unsafe-path', 'The path of this entry leads out of the zip, so it is left out.', file);
  }
  checkSize(uncompressedSize, file);
  if (uncompressedSize > Math.max(LIMITS.anyPackingBytes, compressedSize * LIMITS.packing)) {
    const size = formatMebibytes(uncompressedSize);
    refuse(
      'limit',
      `This entry unpacks to ${size}, over the limit of ${LIMITS.packing} times its size in the zip.`,
      file,
    );
  }
}
