// Finds the packages among the files of an import. Where a file lies says what it belongs to.
import { fileExtension, fileStem, safeFileName } from '../../core/paths.ts';
import type { Source } from '../../core/problem.ts';
import { decodeHead } from '../../core/text.ts';
import { METADATA, type PackageFiles, writeMetadata } from './package.ts';

export interface PackageFolder {
  /** Its folder's name, by which a repository knows it. */
  name: string;
  /** Where it lies, for problems to name its files by. */
  place: string;
  files: PackageFiles;
}

export interface Layout<File extends Source> {
  /** Each with the shared files of the repository that it lies in, if any. */
  packages: (PackageFolder & { shared: PackageFiles })[];
  /** Those that lie in no package. */
  rulesheets: File[];
  /** What else a repository's checkout holds, such as its server and its disabled games. */
  passedOver: File[];
  /** Nothing to do with packages. */
  others: File[];
}

/** Beside a repository's `games`, this holds what its packages have in common. */
export const SHARED_FOLDER = 'resources';
export const RULESHEET_EXTENSIONS = ['kif', 'gdl'];

export function looksLikeRulesheet(bytes: Uint8Array): boolean {
  const code = decodeHead(bytes).replace(/;.*/g, '').trimStart();
  return code.startsWith('(') && /\(\s*role\s/i.test(code);
}

/** Other programs have files of this name too, Python's packages for one. */
function isMetadata({ file, bytes }: Source): boolean {
  return nameOf(slashed(file)).toUpperCase() === METADATA && /^\s*(\{|$)|rulesheet/i.test(decodeHead(bytes));
}

export function findPackages<File extends Source>(files: readonly File[]): Layout<File> {
  const folders = packageFolders(files);
  const roots = new Set(
    [...folders.keys()].flatMap((folder) => /^(.*)\/games\/[^/]+$/.exec(folder)?.[1] ?? []),
  );
  const shared = new Map<string, Map<string, Uint8Array>>();
  const rest: File[] = [];

  for (const source of files) {
    const path = slashed(source.file);
    const above = foldersAbove(path);
    const folder = above.find((candidate) => folders.has(candidate));
    const root = above.find(
      (candidate) => roots.has(candidate) && path.startsWith(`${candidate}/${SHARED_FOLDER}/`),
    );
    if (folder !== undefined) folders.get(folder)?.set(inside(folder, path), source.bytes);
    else if (root === undefined) rest.push(source);
    else
      shared.set(
        root,
        (shared.get(root) ?? new Map<string, Uint8Array>()).set(inside(root, path), source.bytes),
      );
  }

  // GGP.org's own checkout keeps the repository in `war/root`, among the sources of its server.
  const checkouts = new Set([...roots].flatMap((root) => /^(.*)\/war\/root$/.exec(root)?.[1] ?? []));
  const kinds = Object.groupBy(rest, ({ file, bytes }) => {
    if (isDisabled(file)) return 'passedOver';
    if (RULESHEET_EXTENSIONS.includes(fileExtension(file)) || looksLikeRulesheet(bytes)) return 'rulesheets';
    const above = foldersAbove(slashed(file));
    return above.some((folder) => checkouts.has(folder)) ? 'passedOver' : 'others';
  });
  const packages = [...folders].map(([place, own]) => ({
    name: nameOf(place).replace(/\.zip$/i, '') || 'game',
    place,
    files: own,
    shared: shared.get(parentOf(parentOf(place))) ?? new Map<string, Uint8Array>(),
  }));
  return { packages, rulesheets: [], passedOver: [], others: [], ...kinds };
}

/** An empty list of files for each folder that has a METADATA, itself or in a version's folder. */
function packageFolders(files: readonly Source[]): Map<string, Map<string, Uint8Array>> {
  const folders = files
    .filter((source) => isMetadata(source) && !isDisabled(source.file))
    .map(({ file }) => parentOf(slashed(file)));
  const known = new Set(folders);
  const isVersion = (folder: string): boolean =>
    /^v[1-9]\d*$/i.test(nameOf(folder)) && known.has(parentOf(folder));
  return new Map(
    folders.filter((folder) => !isVersion(folder)).map((folder) => [folder, new Map<string, Uint8Array>()]),
  );
}

/** GGP.org's checkout has a folder of games that it does not serve. */
function isDisabled(file: string): boolean {
  return slashed(file).includes('/war/root/disabled_games/');
}

/** A rulesheet that came alone, as a package of its own. */
export function packageOfRulesheet({ file, bytes }: Source): PackageFolder {
  const path = slashed(file);
  // METADATA names the file, so an export must not have to rename it.
  const rulesheet = `${safeFileName(fileStem(path).trim().slice(0, 40))}.kif`;
  const files = new Map([
    [METADATA, writeMetadata({ rulesheet, version: 0 })],
    [rulesheet, bytes],
  ]);
  return { name: fileStem(path), place: parentOf(path), files };
}

function slashed(file: string): string {
  return file.replaceAll('\\', '/').normalize('NFC');
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

function inside(folder: string, path: string): string {
  return path.slice(folder.length + 1);
}

/** Nearest first. */
function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = parentOf(path); folder !== ''; folder = parentOf(folder)) folders.push(folder);
  return folders;
}
