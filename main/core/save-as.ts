import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { safeFileName } from '#shared/core/paths.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { CallContext } from './calls.ts';
import { writeSafely } from './files.ts';

interface Made {
  bytes: Uint8Array;
  problems?: Problem[];
}

/** The one way to ask where to save. Null if the user cancels. */
export function askWhereToSave(
  { platform }: CallContext,
  title: string,
  name: string,
  extension: string,
  folder = '',
): Promise<string | null> {
  return platform.chooseSavePath({
    title,
    suggested: path.join(folder, `${safeFileName(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
}

/** Asks where to save, and only then makes the file. Null if the user cancels. */
export async function saveAs(
  context: CallContext,
  title: string,
  name: string,
  extension: string,
  make: () => Made | Promise<Made>,
  folder?: string,
): Promise<Written | null> {
  const file = await askWhereToSave(context, title, name, extension, folder);
  if (file === null) return null;
  const { bytes, problems = [] } = await make();
  await writeSafely(file, bytes);
  return { written: [file], problems };
}
