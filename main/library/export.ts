import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { fileExtension, safeFileName } from '#shared/core/paths.ts';
import type { Context } from '../core/context.ts';
import type { Shelf } from '../core/feature.ts';
import { kindOfPath, writeSafely } from '../core/files.ts';
import { zip } from '../core/zip.ts';

/** `out` is a zip, a folder to write into, or, for an item that is one file, that file. */
export async function exportItem(
  context: Context,
  shelf: Shelf,
  id: string,
  out: string,
  { strict = false } = {},
): Promise<Written> {
  const isFolder = shelf.exportsAs === 'folder' || /[\\/]$/.test(out) || (await kindOfPath(out)) === 'folder';
  const isZip = fileExtension(out) === 'zip';
  const exported = shelf.export(context, id, {
    strict,
    extension: isFolder || isZip ? '' : fileExtension(out),
  });
  // Ids come from other people's files, and must not steer a write out of its folder.
  const files = exported.files.map(({ parts, bytes }) => ({ parts: parts.map(safeFileName), bytes }));
  const targets = isZip
    ? [{ file: out, bytes: zip(files) }]
    : files.map(({ parts, bytes }) => ({ file: isFolder ? path.join(out, ...parts) : out, bytes }));
  for (const { file, bytes } of targets) await writeSafely(file, bytes);
  return { written: targets.map(({ file }) => path.resolve(file)), problems: exported.problems };
}
