import { conformingFields, readMetadata } from './metadata.ts';
import { type Editions, METADATA, type PackageFiles, writeMetadata } from './package.ts';
import { fileFinder, folderOf, folderVersions } from './versions.ts';

/**
 * A package as the specification wants it. Each version gets a METADATA of its own, since that must
 * state the version. One that already conforms stays byte for byte, as do all other files.
 */
export function conformingPackage(files: PackageFiles, editions: Editions): PackageFiles {
  const written = new Map(files);
  const find = fileFinder(files.keys());
  const hasFolders = folderVersions(files.keys()).length > 1;
  for (const { version } of editions) {
    const path = find(version, METADATA) ?? '';
    const bytes = files.get(path) ?? new Uint8Array();
    const metadata = readMetadata({ file: path, bytes }).value;
    if (!metadata) continue;
    const fields = conformingFields(metadata, version);
    const target = (hasFolders ? folderOf(version) : '') + METADATA;
    if (path.toLowerCase() === target.toLowerCase()) written.delete(path);
    written.set(target, isJsonOf(bytes, fields) ? bytes : writeMetadata(fields));
  }
  return written;
}

/** Whether any program that reads JSON gets this value from these bytes. */
function isJsonOf(bytes: Uint8Array, value: unknown): boolean {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return JSON.stringify(JSON.parse(text)) === JSON.stringify(value);
  } catch {
    return false;
  }
}
