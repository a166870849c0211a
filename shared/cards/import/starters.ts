import { freeSlug } from '../../core/fold.ts';
import { fileName, fileStem } from '../../core/paths.ts';
import type { Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import type { StarterFile } from '../definition.ts';

/** No deck's file is nearly this large. */
const LARGEST_BYTES = 256 * 1024;

/** Of two files with one name, such as a `.dek` and its text, the first is taken. */
export function toStarters(files: readonly Source[]): StarterFile[] {
  const starters = new Map<string, StarterFile>();
  const ids = new Set<string>();
  for (const { file, bytes } of files) {
    const name = fileStem(file).replaceAll('_', ' ').trim();
    if (starters.has(name) || bytes.length > LARGEST_BYTES) continue;
    const id = freeSlug(name, (taken) => ids.has(taken));
    ids.add(id);
    starters.set(name, { id, name, fileName: fileName(file), text: decodeText(bytes) });
  }
  return [...starters.values()];
}
