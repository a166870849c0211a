import fs from 'node:fs/promises';
import { kindOfCardTable } from '#shared/core/collection-table.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { decodeHead } from '#shared/core/text.ts';

const HEAD_BYTES = 16 * 1024;

/** Whether a file that was dropped on a collection is meant for it: a table with counts, or lines that begin with one. */
export async function isForPreview(path: string): Promise<boolean> {
  if (!['csv', 'tsv', 'txt'].includes(fileExtension(path))) return false;
  // What cannot be read goes the usual way, which says why.
  const head = await readHead(path).catch(() => '');
  if (kindOfCardTable(head)) return true;
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim());
  return (
    lines.filter((line) => /^\s*"?\d+[x×]?["\s,;]|[\s,;][x×]?\d+"?\s*$/i.test(line)).length * 10 >
    lines.length * 9
  );
}

async function readHead(path: string): Promise<string> {
  const file = await fs.open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(HEAD_BYTES));
    return decodeHead(buffer.subarray(0, bytesRead));
  } finally {
    await file.close();
  }
}
