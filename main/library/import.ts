import type { ConflictChoice, ImportReport } from '#shared/calls/library.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { error, type Problem, type Source, warning } from '#shared/core/problem.ts';
import { listed } from '#shared/core/words.ts';
import type { Format, ImportContext, IncomingFile, Origin } from '../core/feature.ts';
import { checkSize } from '../core/files.ts';
import { gatherFiles } from '../core/gather.ts';
import { type Job, type Progress, UNWATCHED } from '../core/job.ts';
import { describeOtherFile } from '../core/other-files.ts';
import { RECORDS_FOLDER } from '../core/records.ts';
import { problemsOf } from '../core/refusal.ts';

interface ImportOptions {
  origin?: Origin;
  progress?: Progress;
}

/** The one door: every file that enters the library, from anywhere, comes through here. */
export async function importPaths(
  context: ImportContext,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const { value: files, problems } = await gatherFiles(paths);
  return importFiles(context, files, { ...options, problems, from: listed(paths) });
}

/** `problems` are those met so far, and `from` says where the files were. */
export async function importFiles(
  context: ImportContext,
  given: IncomingFile[],
  {
    origin = 'user',
    progress = UNWATCHED,
    problems = [],
    from = 'these files',
  }: ImportOptions & { problems?: Problem[]; from?: string } = {},
): Promise<ImportReport> {
  const formats = await context.parts('formats');
  const files = await withoutRecords(context, given, formats);
  const report: ImportReport = { imported: [], problems, cancelled: false };
  const claimed = new Map(
    formats.flatMap((format) => format.claims?.(files).map((file) => [file, format]) ?? []),
  );
  const byFormat = Map.groupBy(files, (file) => claimed.get(file) ?? recognise(file, formats));
  const unknown = byFormat.get(undefined) ?? [];
  for (const file of unknown)
    if (isWithinLimit(file, undefined, problems)) problems.push(unrecognised(file, formats));
  if (unknown.length === files.length && !problems.some(({ severity }) => severity === 'error')) {
    problems.push(error('nothing-found', `There is nothing to import in ${from}.`));
  }

  let done = unknown.length;
  try {
    for (const format of formats) {
      const own = (byFormat.get(format) ?? []).filter((file) => isWithinLimit(file, format, problems));
      if (own.length === 0) continue;
      for await (const step of format.import(context, own, origin, progress)) {
        if (step.item) report.imported.push(step.item);
        for (const problem of step.problems) problems.push(problem);
        progress.report((done += step.files), files.length);
        if (progress.isCancelled() && done < files.length) return { ...report, cancelled: true };
      }
      if (progress.isCancelled() && done < files.length) return { ...report, cancelled: true };
    }
  } catch (failure) {
    // The library itself cannot be written. What came in before that is still worth reporting.
    problems.push(...problemsOf(failure));
  }
  return report;
}

export const importJob: Job<{ paths: string[]; onConflict: ConflictChoice }, ImportReport> = {
  name: 'import',
  isRepeatable: true,
  run: (context, { paths, onConflict }, progress) =>
    importPaths({ ...context, onConflict }, paths, { progress }),
};

/** An export of everything has records for people to read, which are no items to import. */
async function withoutRecords(
  context: ImportContext,
  files: IncomingFile[],
  formats: readonly Format[],
): Promise<IncomingFile[]> {
  const isRecord = ({ folders }: IncomingFile): boolean => folders[0] === RECORDS_FOLDER;
  if (!files.some(isRecord)) return files;
  const kindFolders = new Set((await context.parts('kinds')).map(({ title }) => title));
  if (!files.some(({ folders: [top = ''] }) => kindFolders.has(top))) return files;
  return files.filter((file) => !isRecord(file) || recognise(file, formats)?.readsRecords);
}

function isWithinLimit(
  { file, bytes, fullSize }: IncomingFile,
  format: Format | undefined,
  problems: Problem[],
): boolean {
  try {
    if (!format?.readsLargeFiles) checkSize(fullSize ?? bytes.length, file, format);
    return true;
  } catch (failure) {
    problems.push(...problemsOf(failure));
    return false;
  }
}

export function recognise({ file, bytes }: Source, formats: readonly Format[]): Format | undefined {
  if (describeOtherFile(bytes)) return undefined;
  return (
    formats.find((format) => format.recognises(bytes)) ??
    formats.find(({ ownExtensions }) => ownExtensions.includes(fileExtension(file)))
  );
}

/** A stray README in a folder is worth a word, but is no failure. */
function unrecognised({ file, bytes, isNamed }: IncomingFile, formats: readonly Format[]): Problem {
  const known = listed(
    formats.map(({ name }) => name),
    formats.length,
  );
  const cause =
    bytes.length === 0
      ? 'The file is empty.'
      : (describeOtherFile(bytes) ?? `This is none of the files that Sideboard reads: ${known}.`);
  return isNamed
    ? error('unknown-format', cause, file)
    : warning('unknown-format', `${cause} It was skipped.`, file);
}
