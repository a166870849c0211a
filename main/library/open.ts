import fs from 'node:fs/promises';
import path from 'node:path';
import type { ConflictChoice, ImportReport } from '#shared/calls/library.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { hasErrors } from '#shared/core/problem.ts';
import type { CallContext } from '../core/calls.ts';
import { readWholeOrStart } from '../core/files.ts';
import { isBackup } from '../core/other-files.ts';
import { sweepPartials } from '../core/partial-files.ts';
import { importJob, importPaths, recognise } from './import.ts';

/** Up to this, an import is over sooner than a worker would have started. */
const SMALL_FILE_BYTES = 128 * 1024;
/** More decks than this at once are a delivery for the library, not something to look at now. */
const MOST_WINDOWS = 5;
/** BoardGameGeek gives plays in pages of a hundred. */
const MOST_PREVIEWED = 200;

/** What a double-click, a drop and File > Open do: import, then show the item or the report. */
export async function openPaths(
  context: CallContext,
  given: string[],
  onConflict: ConflictChoice = 'ask',
): Promise<void> {
  context.platform.requireChosen(given);
  const paths = await showPreviews(context, given);
  if (paths.length === 0) return;
  const { platform } = context;
  for (const file of paths) sweepPartials(path.dirname(file));
  const sizes = await Promise.all(paths.map(sizeOfPlainFile));
  const areFewFiles = paths.length <= MOST_WINDOWS && !sizes.includes(null);
  const report =
    areFewFiles && sizes.every((size) => size !== null && size <= SMALL_FILE_BYTES)
      ? await importPaths({ ...context, onConflict }, paths)
      : await platform.runInBackground(importJob, { paths, onConflict }, 'Importing');

  if (areFewFiles && !hasErrors(report.problems)) for (const file of paths) platform.noteRecentFile(file);
  const opened = areFewFiles ? report.imported.filter(({ ownWindow }) => ownWindow) : [];
  if (!speaksForItself(report, opened.length))
    platform.tell({ type: 'import-report', report: { ...report, paths } });
  for (const item of opened) platform.show(item);
  if (report.imported.length === 1 && report.imported[0]?.opensAtOnce) platform.show(report.imported[0]);
}

/** Shows backups and the files of formats that have a preview, and returns the other paths. */
async function showPreviews(context: CallContext, paths: string[]): Promise<string[]> {
  if (paths.length > MOST_PREVIEWED) return paths;
  const formats = await context.parts('formats');
  // What cannot be read is left to the import, which says why.
  const sources = await Promise.all(paths.map((file) => readWholeOrStart(file).catch(() => null)));
  const byFormat = Map.groupBy(paths, (_file, i) => {
    if (sources[i] && isBackup(sources[i].bytes)) return 'backup';
    const format = sources[i] && recognise(sources[i], formats);
    return format?.preview ? format : null;
  });
  for (const [format, files] of byFormat) {
    if (format === 'backup') context.platform.tell({ type: 'backup-opened', file: files[0] ?? '' });
    else if (format?.preview) context.platform.show(format.preview(files));
  }
  return byFormat.get(null) ?? [];
}

/** An item with a window of its own shows its warnings there. */
function speaksForItself({ imported, problems }: ImportReport, opened: number): boolean {
  return opened > 0 && opened === imported.length && !hasErrors(problems);
}

/** Null for a folder or a zip. A missing file counts as small: the import will name it. */
async function sizeOfPlainFile(file: string): Promise<number | null> {
  const stats = await fs.stat(file).catch(() => null);
  return stats?.isDirectory() || fileExtension(file) === 'zip' ? null : (stats?.size ?? 0);
}
