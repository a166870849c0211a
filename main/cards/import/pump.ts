import { createReadStream } from 'node:fs';
import { type FileLogs, type PieceReader } from '#shared/cards/import/reading.ts';
import { decodeText } from '#shared/core/text.ts';
import type { IncomingFile } from '../../core/feature.ts';
import { checkSize } from '../../core/files.ts';
import type { Progress } from '../../core/job.ts';
import { refuseFailure } from '../../core/refusal.ts';

const MIB = 1024 * 1024;
/** JSON lists and Cockatrice's databases are read in pieces. All else is read whole. */
const STREAMED = { name: 'catalogues', mostBytes: 1024 * MIB };
export const READ_WHOLE = { name: 'tables of cards and the files of a plugin', mostBytes: 32 * MIB };
const PIECE = MIB / 4;

/** Feeds a file to a reader. False if it is unreadable, which is then noted, or if the user cancels. */
export async function pump(
  source: IncomingFile,
  reader: PieceReader,
  logs: FileLogs,
  progress: Progress,
): Promise<boolean> {
  const size = source.fullSize ?? source.bytes.length;
  checkSize(size, source.file, STREAMED);
  const holds = (step: () => void): boolean =>
    logs.attempt(source.file, () => {
      step();
      return true;
    }) ?? false;
  let done = 0;
  for await (const piece of piecesOf(source)) {
    if (progress.isCancelled() || !holds(reader.write.bind(reader, piece))) return false;
    if (size > MIB) progress.report(Math.floor((done += piece.length) / MIB), Math.ceil(size / MIB));
  }
  return holds(reader.end.bind(reader));
}

/** A file too large to hold is taken for UTF-8, as all that publish such files write. */
async function* piecesOf({ file, bytes, path, fullSize }: IncomingFile): AsyncIterable<string> {
  if (fullSize === undefined || path === null) {
    const text = decodeText(bytes);
    for (let from = 0; from < text.length;) {
      // The two halves of a character stay together.
      const end = from + PIECE + Number((text.codePointAt(from + PIECE - 1) ?? 0) > 0xffff);
      yield text.slice(from, (from = end));
    }
    return;
  }
  const decoder = new TextDecoder();
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: PIECE }))
      yield decoder.decode(chunk as Uint8Array, { stream: true });
  } catch (failure) {
    refuseFailure(failure, 'read the file', file);
  }
}
