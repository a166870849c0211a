// The package's folder is version 0, and `v1/`, `v2/` hold only what changed.

const VERSION_FOLDER = /^v([1-9]\d{0,8})\//i;

/** Where a version's own files are: `v2/`, or nothing for the package's folder. */
export function folderOf(version: number): string {
  return version === 0 ? '' : `v${version}/`;
}

/** The versions that have a folder, lowest first. */
export function folderVersions(paths: Iterable<string>): number[] {
  return [...new Set([0, ...Array.from(paths, versionOfPath)])].sort((a, b) => a - b);
}

/**
 * Makes the look-up of a version's files: in its own folder, then in each earlier one. Letter case
 * counts only where it tells two files apart, since not every file system keeps it.
 */
export function fileFinder(paths: Iterable<string>): (version: number, name: string) => string | undefined {
  const nameOf = (path: string): string => path.replace(VERSION_FOLDER, '');
  const newestFirst = [...paths].sort((a, b) => versionOfPath(b) - versionOfPath(a));
  const byName = Map.groupBy(newestFirst, (path) => nameOf(path).toLowerCase());
  return (version, name) => {
    const found = byName.get(name.toLowerCase())?.filter((path) => versionOfPath(path) <= version) ?? [];
    const newest = found.filter((path) => versionOfPath(path) === versionOfPath(found[0] ?? ''));
    return newest.find((path) => nameOf(path) === name) ?? newest[0];
  };
}

function versionOfPath(path: string): number {
  return Number(VERSION_FOLDER.exec(path)?.[1] ?? 0);
}
