// Brings packages from a repository's server, which sends one file at a time.
import type { ImportReport } from '#shared/calls/library.ts';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { PackageFolder } from '#shared/play/package/layout.ts';
import { readMetadata } from '#shared/play/package/metadata.ts';
import { METADATA } from '#shared/play/package/package.ts';
import { pictureType, sharedPaths } from '#shared/play/package/pictures.ts';
import { addressIn } from '#shared/play/package/repository.ts';
import { download } from '../../core/download.ts';
import type { Job, Progress } from '../../core/job.ts';
import { type Found, orRefuse, problemsOf, refuse } from '../../core/refusal.ts';

export const downloadJob: Job<{ repository: string; names: string[] }, ImportReport> = {
  name: 'download-packages',
  async run(context, { repository, names }, progress) {
    const { addPackage } = await import('./import.ts');
    const report: ImportReport = { imported: [], problems: [], cancelled: false };
    for (const [done, name] of names.entries()) {
      progress.report(done, names.length);
      try {
        const { value: folder, problems: lacks } = await fetchPackage(repository, name, progress);
        if (progress.isCancelled()) return { ...report, cancelled: true };
        const { item, problems } = await addPackage(context, { ...folder, origin: 'user', repository });
        if (item) report.imported.push(item);
        report.problems.push(...lacks, ...problems);
      } catch (failure) {
        report.problems.push(...problemsOf(failure));
      }
      if (progress.isCancelled() && done + 1 < names.length) return { ...report, cancelled: true };
    }
    return report;
  },
};

/** The newest version, with its pictures. It is asked for by number, in case a newer one appears meanwhile. */
async function fetchPackage(
  repository: string,
  name: string,
  progress: Progress,
): Promise<Found<PackageFolder>> {
  const metadata = await download(addressIn(repository, 'games', name, ''));
  const { resources, version } = orRefuse(readMetadata(metadata)).value;
  const place = addressIn(repository, 'games', name, ...(version === undefined ? [] : [`v${version}`]));
  const files = new Map([[METADATA, metadata.bytes]]);
  const problems: Problem[] = [];
  let size = 0;

  const fetchFiles = async (base: string, paths: readonly string[]): Promise<void> => {
    for (const path of paths) {
      if (files.has(path) || progress.isCancelled()) continue;
      try {
        const { bytes } = await download(addressIn(base, ...path.split('/')));
        files.set(path, bytes);
        size += bytes.length;
      } catch (failure) {
        if (path === resources.rulesheet) throw failure;
        problems.push(
          ...problemsOf(failure).map((problem) => ({ ...problem, severity: 'warning' as const })),
        );
      }
      if (size > LIMITS.unpackedBytes)
        refuse('limit', `It holds more than the limit of ${formatMebibytes(LIMITS.unpackedBytes)}.`, place);
    }
  };
  await fetchFiles(place, Object.values(resources));
  await fetchFiles(repository, sharedPaths(files).filter(pictureType));
  return { value: { name, place, files }, problems };
}
