// Turns an import's files into whole packages, with what they need from around them on the disk.
import path from 'node:path';
import {
  findPackages,
  type PackageFolder,
  packageOfRulesheet,
  SHARED_FOLDER,
} from '#shared/play/package/layout.ts';
import type { PackageFiles } from '#shared/play/package/package.ts';
import { missingPictures, withSharedPictures } from '#shared/play/package/pictures.ts';
import type { IncomingFile } from '../../core/feature.ts';
import { gatherFiles } from '../../core/gather.ts';

export interface FoundPackage extends PackageFolder {
  /** The file, if it is a rulesheet alone. */
  rulesheetPath?: string;
}

export async function packagesAmong(files: readonly IncomingFile[]): Promise<FoundPackage[]> {
  const { packages, rulesheets } = findPackages(
    files.map((file) => ({ ...file, file: path.resolve(file.file) })),
  );
  const named = new Set(files.filter(({ isNamed }) => isNamed).map(({ file }) => path.resolve(file, '..')));
  const repositories = new Map<string, PackageFiles>();
  const found: FoundPackage[] = [];

  for (const { shared, ...folder } of packages) {
    // To open a METADATA file is to mean its package.
    const isLoneMetadata = folder.files.size === 1 && named.has(path.resolve(folder.place));
    let whole = withSharedPictures(isLoneMetadata ? await filesIn(folder.place) : folder.files, shared);
    const games = path.dirname(folder.place);
    // A package that is taken out of a checkout still has the checkout's pictures.
    if (shared.size === 0 && path.basename(games) === 'games' && missingPictures(whole).length > 0) {
      const root = path.dirname(games);
      const around = repositories.get(root) ?? (await filesIn(path.join(root, SHARED_FOLDER), root));
      repositories.set(root, around);
      whole = withSharedPictures(whole, around);
    }
    found.push({ ...folder, files: whole });
  }
  return [...found, ...rulesheets.map((file) => ({ ...packageOfRulesheet(file), rulesheetPath: file.file }))];
}

async function filesIn(folder: string, root = folder): Promise<PackageFiles> {
  const { value: files } = await gatherFiles([folder]);
  return new Map(
    files.map(({ file, bytes }) => [path.relative(root, file).replaceAll(path.sep, '/'), bytes]),
  );
}
