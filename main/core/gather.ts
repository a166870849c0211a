// Turns paths into files: it walks folders and opens zips, within the limits.
import fs from 'node:fs/promises';
import path from 'node:path';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import { error, type Problem, warning } from '#shared/core/problem.ts';
import { grouped } from '#shared/core/words.ts';
import type { IncomingFile } from './feature.ts';
import { checkSize, kindOfPath, readWholeOrStart } from './files.ts';
import { describeZipWith } from './other-files.ts';
import { type Found, problemsOf, Refusal, refuse, refuseFailure } from './refusal.ts';
import { isZip, unzip } from './zip.ts';

/** What operating systems and version control leave lying about. */
const CLUTTER =
  /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.sideboard-\w+\.partial|\.git|\.svn|\.hg)$/i;

/** A Lackey plugin may hold gigabytes of these. They come with their paths and no content. */
const MEDIA = /\.(jpe?g|png|webp|gif|wav|mp3)$/i;
const PLUGIN_FILE = /^plugininfo\.txt$/i;

interface Gathering {
  files: IncomingFile[];
  problems: Problem[];
  /** Real paths, so that a link cannot lead in a circle or bring a file twice. */
  seen: Set<string>;
  /** The folders of the Lackey plugins met so far. */
  plugins: string[];
  entries: number;
  bytes: number;
}

/** A path that is over a limit as a whole is refused as a whole; the other paths still count. */
export async function gatherFiles(paths: readonly string[]): Promise<Found<IncomingFile[]>> {
  const seen = new Set<string>();
  const results: Pick<Gathering, 'files' | 'problems'>[] = [];
  for (const given of paths) {
    const gathering: Gathering = { files: [], problems: [], seen, plugins: [], entries: 0, bytes: 0 };
    try {
      await visit(given, null, gathering, () => {
        checkTotals(gathering.entries, gathering.bytes, given);
      });
      results.push(gathering);
    } catch (failure) {
      results.push({ files: [], problems: problemsOf(failure) });
    }
  }
  return {
    value: results.flatMap(({ files }) => files),
    problems: results.flatMap(({ problems }) => problems),
  };
}

/** `folders` is null for a path that was named itself. */
async function visit(
  file: string,
  folders: string[] | null,
  into: Gathering,
  checkLimits: () => void,
): Promise<void> {
  let children: string[] = [];
  try {
    const real = await fs.realpath(file).catch((failure: unknown) => refuseFailure(failure, 'open it', file));
    if (into.seen.has(real)) return;
    into.seen.add(real);
    if ((await kindOfPath(file)) === 'folder') children = await listFolder(file);
    else await addFile(file, real, folders, into);
  } catch (failure) {
    into.problems.push(...problemsOf(failure));
  }
  if (children.some((name) => PLUGIN_FILE.test(name))) into.plugins.push(path.join(file, path.sep));
  into.entries += children.length;
  checkLimits();
  const below = folders === null ? [] : [...folders, path.basename(file)];
  for (const name of children) await visit(path.join(file, name), below, into, checkLimits);
}

async function listFolder(folder: string): Promise<string[]> {
  const names = await fs
    .readdir(folder)
    .catch((failure: unknown) => refuseFailure(failure, 'list it', folder));
  return names.filter((name) => !CLUTTER.test(name)).sort();
}

async function addFile(file: string, real: string, folders: string[] | null, into: Gathering): Promise<void> {
  const isLeftOnDisk = MEDIA.test(file) && into.plugins.some((folder) => file.startsWith(folder));
  const { bytes, fullSize } = isLeftOnDisk
    ? { bytes: new Uint8Array(), fullSize: undefined }
    : await readWholeOrStart(file);
  if (!isZip(bytes)) {
    into.files.push({ file, bytes, fullSize, path: real, isNamed: folders === null, folders: folders ?? [] });
    into.bytes += bytes.length;
    return;
  }
  checkSize(fullSize ?? 0, file);
  const { value: entries, problems } = await unzip({ file, bytes }, (name, entryCount, size) => {
    const other = describeZipWith(name);
    if (other) throw new Refusal([(folders === null ? error : warning)('unknown-format', other, file)]);
    checkTotals(into.entries + entryCount, into.bytes + size, file);
  });
  for (const problem of problems) into.problems.push(problem);
  const wanted = entries.filter(({ parts }) => !parts.some((part) => CLUTTER.test(part)));
  // Zipping a folder puts all of it under one more folder, which says nothing.
  const top = wanted.every(({ parts }) => parts.length > 1 && parts[0] === wanted[0]?.parts[0]) ? 1 : 0;
  for (const { parts, bytes } of wanted) {
    const inside = [...(folders ?? []), ...parts.slice(top, -1)];
    into.files.push({ file: path.join(file, ...parts), bytes, path: null, isNamed: false, folders: inside });
    into.entries++;
    into.bytes += bytes.length;
  }
}

function checkTotals(entries: number, bytes: number, file: string): void {
  if (entries > LIMITS.entries) {
    refuse('limit', `It holds more than the limit of ${grouped(LIMITS.entries)} entries.`, file);
  }
  if (bytes > LIMITS.unpackedBytes) {
    refuse('limit', `It holds more than the limit of ${formatMebibytes(LIMITS.unpackedBytes)}.`, file);
  }
}
