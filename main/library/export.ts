import fs from 'node:fs/promises';
import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { fileExtension, numberedName, safeFileName } from '#shared/core/paths.ts';
import type { Context } from '../core/context.ts';
import type { OutgoingFile, ItemKind } from '../core/feature.ts';
import { kindOfPath, writeSafely } from '../core/files.ts';
import { zip } from '../core/zip.ts';

/** `out` is a zip, a folder to write into, or, for an item that is one file, that file. */
export async function exportItem(
  context: Context,
  kind: ItemKind,
  id: string,
  out: string,
  { strict = false } = {},
): Promise<Written> {
  const isFolder = kind.exportsAs === 'folder' || /[\\/]$/.test(out) || (await kindOfPath(out)) === 'folder';
  const isZip = fileExtension(out) === 'zip';
  const exported = kind.export(context, id, {
    strict,
    extension: isFolder || isZip ? '' : fileExtension(out),
  });
  const files = withSafeNames(exported.files);
  const targets = isZip
    ? [{ file: out, bytes: await zip(files) }]
    : files.map(({ parts, bytes }) => ({ file: isFolder ? path.join(out, ...parts) : out, bytes }));
  for (const { file, bytes } of targets) await writeSafely(file, bytes);
  const written = new Set(targets.map(({ file }) => file.toLowerCase()));
  for (const parts of isFolder && !isZip ? (exported.obsolete ?? []) : []) {
    const file = path.join(out, ...parts.map(safeFileName));
    if (!written.has(file.toLowerCase())) await fs.rm(file, { force: true });
  }
  return { written: targets.map(({ file }) => path.resolve(file)), problems: exported.problems };
}

/** Names come from other people's files. None may steer a write out of its folder, or onto another file. */
export function withSafeNames(files: readonly OutgoingFile[]): OutgoingFile[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const keyOf = (parts: string[]): string => parts.join('/').normalize().toLowerCase();
  return files.map(({ parts: given, bytes }) => {
    const safe = given.map(safeFileName);
    for (let n = lastNumbers.get(keyOf(safe)) ?? 1; ; n++) {
      const parts = safe.with(-1, numberedName(safe.at(-1) ?? '', n));
      if (taken.has(keyOf(parts))) continue;
      taken.add(keyOf(parts));
      lastNumbers.set(keyOf(safe), n);
      return { parts, bytes };
    }
  });
}
