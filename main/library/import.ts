import type { ImportReport } from '#shared/calls/library.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { error, type Problem, warning } from '#shared/core/problem.ts';
import { listed } from '#shared/core/words.ts';
import type { Context } from '../core/context.ts';
import type { Format, IncomingFile, Origin } from '../core/feature.ts';
import { gatherFiles } from '../core/gather.ts';
import { type Job, type Progress, UNWATCHED } from '../core/job.ts';
import { problemsOf } from '../core/refusal.ts';

/** The one door: every file that enters the library, from anywhere, comes through here. */
export async function importPaths(
  context: Context,
  paths: readonly string[],
  { origin = 'user', progress = UNWATCHED }: { origin?: Origin; progress?: Progress } = {},
): Promise<ImportReport> {
  const [formats, { value: files, problems }] = await Promise.all([
    context.parts('formats'),
    gatherFiles(paths),
  ]);
  const report: ImportReport = { imported: [], problems, cancelled: false };
  const claimed = new Map(
    formats.flatMap((format) => format.claims?.(files).map((file) => [file, format]) ?? []),
  );
  const byFormat = Map.groupBy(files, (file) => claimed.get(file) ?? recognise(file, formats));
  const strangers = byFormat.get(undefined) ?? [];
  for (const file of strangers) problems.push(unrecognised(file, formats));
  if (strangers.length === files.length && !problems.some(({ severity }) => severity === 'error')) {
    problems.push(error('nothing-found', `There is nothing to import in ${listed(paths)}.`));
  }

  let done = strangers.length;
  try {
    for (const format of formats) {
      const own = byFormat.get(format);
      if (!own) continue;
      for await (const step of format.import(context, own, origin)) {
        if (step.item) report.imported.push(step.item);
        for (const problem of step.problems) problems.push(problem);
        progress.report((done += step.files), files.length);
        if (progress.isCancelled() && done < files.length) return { ...report, cancelled: true };
      }
    }
  } catch (failure) {
    // The library itself cannot be written. What came in before that is still worth reporting.
    problems.push(...problemsOf(failure));
  }
  return report;
}

export const importJob: Job<string[], ImportReport> = {
  name: 'import',
  isRepeatable: true,
  run: (context, paths, progress) => importPaths(context, paths, { progress }),
};

function recognise({ file, bytes }: IncomingFile, formats: readonly Format[]): Format | undefined {
  return (
    formats.find((format) => format.recognises(bytes)) ??
    formats.find(({ ownExtensions }) => ownExtensions.includes(fileExtension(file)))
  );
}

/** A stray README in a folder is worth a word, but is no failure. */
function unrecognised({ file, bytes, isNamed }: IncomingFile, formats: readonly Format[]): Problem {
  const known = listed(formats.map(({ name }) => name));
  const cause =
    bytes.length === 0 ? 'The file is empty.' : `This is none of the files that Sideboard reads: ${known}.`;
  return isNamed
    ? error('unknown-format', cause, file)
    : warning('unknown-format', `${cause} It was skipped.`, file);
}
