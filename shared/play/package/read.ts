// Reads a package's files into its versions.
import { fileName } from '../../core/paths.ts';
import { error, hasErrors, type Problem, ProblemLog, type Reading, warning } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { counted, listed } from '../../core/words.ts';
import { readRules } from '../gdl/read.ts';
import type { PackageFolder } from './layout.ts';
import { readMetadata } from './metadata.ts';
import {
  type Edition,
  type Editions,
  METADATA,
  RESOURCES,
  type Resources,
  titleFromName,
} from './package.ts';
import { missingPictures, pictureType } from './pictures.ts';
import { fileFinder, folderVersions } from './versions.ts';

const MOST_VERSIONS = 100;
/** Both are shown wherever the game is listed. Their files are kept whole. */
const LONGEST_DESCRIPTION = 20_000;
const LARGEST_ICON_KIB = 512;

/** A version that cannot be read is left out with a warning, unless it is the newest. */
export function readPackage(folder: PackageFolder): Reading<Editions> {
  const versions = folderVersions(folder.files.keys());
  if (versions.length > MOST_VERSIONS) {
    const message = `The package has more than the limit of ${MOST_VERSIONS} versions.`;
    return { value: null, problems: [error('limit', message, folder.place)] };
  }
  const readEdition = editionReader(folder, versions.length > 1);
  const readings = versions.map((version) => ({ version, ...readEdition(version) }));
  const newest = readings.at(-1);
  const [first, ...later] = readings.flatMap(({ value }) => value ?? []);
  if (!newest?.value || !first) return { value: null, problems: newest?.problems ?? [] };

  const leftOut = readings.flatMap(({ version, problems }) => {
    const cause = problems.find(({ severity }) => severity === 'error');
    if (!cause) return [];
    return { ...cause, ...warning('bad-version', `Version ${version} cannot be played. ${cause.message}`) };
  });
  return { value: [first, ...later], problems: [...newest.problems, ...leftOut, ...pictureProblems(folder)] };
}

function editionReader(
  folder: PackageFolder,
  hasVersionFolders: boolean,
): (version: number) => Reading<Edition> {
  const find = fileFinder(folder.files.keys());
  const sourceAt = (path: string): { file: string; bytes: Uint8Array } => ({
    file: `${folder.place}/${path}`,
    bytes: folder.files.get(path) ?? new Uint8Array(),
  });
  const metadataAt = once((path) => readMetadata(sourceAt(path)));
  const rulesAt = once((path) => readRules(sourceAt(path)));
  const textAt = once((path) => decodeText(sourceAt(path).bytes).trim().slice(0, LONGEST_DESCRIPTION));

  return (version) => {
    const metadataPath = find(version, METADATA) ?? METADATA;
    const { value: metadata, problems } = metadataAt(metadataPath);
    if (!metadata) return { value: null, problems };

    const log = new ProblemLog(sourceAt(metadataPath).file);
    const resources = locate(metadata.resources, (name) => find(version, name), log);
    if (!resources) return { value: null, problems: [...problems, ...log.problems] };
    if (resources.icon !== undefined && !isIcon(resources.icon, sourceAt(resources.icon).bytes)) {
      log.warn('bad-icon', `The icon is not shown: it must be a picture of at most ${LARGEST_ICON_KIB} KiB.`);
      delete resources.icon;
    }

    const rules = rulesAt(resources.rulesheet);
    const roles = rules.value?.roles ?? [];
    if (rules.value && (metadata.numRoles ?? roles.length) !== roles.length)
      log.warn('wrong-roles', `“numRoles” is wrong: the rulesheet has ${counted(roles.length, 'role')}.`);
    const all = [...problems, ...log.problems, ...rules.problems];
    const edition: Edition = {
      version: hasVersionFolders ? version : (metadata.version ?? 0),
      title: metadata.gameName ?? titleFromName(folder.name),
      roles,
      description: resources.description === undefined ? '' : textAt(resources.description),
      resources,
      fields: metadata.fields,
    };
    return { value: hasErrors(all) ? null : edition, problems: all };
  };
}

/** Only the rulesheet is needed. A game does without any other file that is named but not there. */
function locate(
  named: Resources,
  find: (name: string) => string | undefined,
  log: ProblemLog,
): Resources | null {
  const rulesheet = find(named.rulesheet);
  if (rulesheet === undefined)
    return log.error('missing-resource', `The rulesheet “${named.rulesheet}” is not in the package.`);
  const found: Resources = { rulesheet };
  const missing: string[] = [];
  for (const resource of RESOURCES) {
    const name = named[resource];
    if (name === undefined) continue;
    const path = find(name);
    if (path === undefined) missing.push(`the ${resource} “${name}”`);
    else found[resource] = path;
  }
  if (missing.length > 0)
    log.warn('missing-resource', `The package lacks ${listed(missing)}. It plays without.`);
  return found;
}

function isIcon(path: string, bytes: Uint8Array): boolean {
  return pictureType(path) !== undefined && bytes.length <= LARGEST_ICON_KIB * 1024;
}

function pictureProblems({ files, place }: PackageFolder): Problem[] {
  const missing = missingPictures(files).map(fileName);
  const message = `The board uses pictures that its repository keeps (${listed(missing, 3)}). Import the whole repository to get them.`;
  return missing.length === 0 ? [] : [warning('missing-pictures', message, place)];
}

/** Versions share most of their files, and each is read once. */
function once<T>(read: (path: string) => T): (path: string) => T {
  const known = new Map<string, T>();
  return (path) => {
    const value = known.get(path) ?? read(path);
    known.set(path, value);
    return value;
  };
}
