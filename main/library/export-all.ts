import fs from 'node:fs/promises';
import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { fileExtension } from '#shared/core/paths.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import type { OutgoingFile } from '../core/feature.ts';
import { writeSafely } from '../core/files.ts';
import type { Job, Progress } from '../core/job.ts';
import { RECORDS_FOLDER } from '../core/records.ts';
import { problemsOf, refuse } from '../core/refusal.ts';
import { zip } from '../core/zip.ts';
import { withSafeNames } from './export.ts';
import { itemsOf } from './kinds.ts';

/** Writes a folder for each kind, and one of records, into a zip or a new folder. */
export const exportAllJob: Job<string, Written> = {
  name: 'export-all',
  run: async (context, out, progress) => {
    const isZip = fileExtension(out) === 'zip';
    if (!isZip && (await fs.readdir(out).catch(() => [])).length > 0)
      refuse('not-empty', 'This folder is not empty. Name a new one, so that nothing is overwritten.', out);
    const { files, problems } = await gatherEverything(context, progress);
    if (isZip) await writeSafely(out, await zip(files));
    else for (const { parts, bytes } of files) await writeSafely(path.join(out, ...parts), bytes);
    return { written: [path.resolve(out)], problems };
  },
};

async function gatherEverything(
  context: Context,
  progress: Progress,
): Promise<{ files: OutgoingFile[]; problems: Problem[] }> {
  const items = (await context.parts('kinds')).flatMap((kind) =>
    itemsOf(context, kind).map(({ id, title }) => ({
      folder: kind.title,
      title,
      make: () => kind.export(context, id, { strict: false, extension: '' }),
    })),
  );
  const records = (await context.parts('records')).map((make) => ({
    folder: RECORDS_FOLDER,
    title: '',
    make: () => ({ files: make(context), problems: [] }),
  }));

  const files: OutgoingFile[] = [];
  const problems: Problem[] = [];
  for (const [done, { folder, title, make }] of [...items, ...records].entries()) {
    if (progress.isCancelled()) refuse('cancelled', 'The export was cancelled, and nothing was written.');
    progress.report(done, items.length + records.length);
    const note = (found: Problem[]): void => {
      for (const problem of found) problems.push({ ...problem, file: path.join(folder, title) });
    };
    try {
      const made = make();
      for (const { parts, bytes } of made.files) files.push({ parts: [folder, ...parts], bytes });
      note(made.problems);
    } catch (failure) {
      // One item that cannot be read must not keep the user from all the others.
      note(problemsOf(failure));
    }
  }
  return { files: withSafeNames(files), problems };
}
