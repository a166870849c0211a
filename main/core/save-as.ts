import type { Written } from '#shared/calls/library.ts';
import { safeFileName } from '#shared/core/paths.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { CallContext } from './calls.ts';
import { writeSafely } from './files.ts';

interface Made {
  bytes: Uint8Array;
  problems?: Problem[];
}

/** Asks where to save, and only then makes the file. Null if the user cancels. */
export async function saveAs(
  { platform }: CallContext,
  title: string,
  name: string,
  extension: string,
  make: () => Made | Promise<Made>,
): Promise<Written | null> {
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  const file = await platform.chooseSavePath({
    title,
    suggested: `${safeFileName(name)}.${extension}`,
    filters,
  });
  if (file === null) return null;
  const { bytes, problems = [] } = await make();
  await writeSafely(file, bytes);
  return { written: [file], problems };
}
