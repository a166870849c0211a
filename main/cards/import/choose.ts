// Files that the user has chosen as a card game. A table is then one, whatever its headings.
import type { ImportReport } from '#shared/calls/library.ts';
import { fileExtension } from '#shared/core/paths.ts';
import type { CallContext } from '../../core/calls.ts';
import { gatherFiles } from '../../core/gather.ts';
import type { Job } from '../../core/job.ts';
import { openPaths } from '../../library/open.ts';
import { cardGameFormat } from './format.ts';

export const importTablesJob: Job<{ paths: string[] }, ImportReport> = {
  name: 'import-card-tables',
  isRepeatable: true,
  run: async (context, { paths }, progress) => {
    const { value: files, problems } = await gatherFiles(paths);
    const imported: ImportReport['imported'] = [];
    for await (const step of cardGameFormat.import(context, files, 'user', progress)) {
      if (step.item) imported.push(step.item);
      problems.push(...step.problems);
    }
    return { imported, problems, cancelled: progress.isCancelled() };
  },
};

export async function chooseCardGame(context: CallContext): Promise<void> {
  const { platform } = context;
  const filters = [{ name: 'Card games', extensions: [...cardGameFormat.extensions, 'zip'] }];
  const paths = await platform.chooseFiles({ title: 'Add a card game', filters });
  const tables = paths.filter((file) => ['csv', 'tsv'].includes(fileExtension(file)));
  await openPaths(
    context,
    paths.filter((file) => !tables.includes(file)),
  );
  if (tables.length === 0) return;
  const report = await platform.runInBackground(importTablesJob, { paths: tables }, 'Importing');
  platform.tell({ type: 'import-report', report });
  if (report.imported[0]) platform.show(report.imported[0]);
}
