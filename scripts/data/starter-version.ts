import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** A digest of a folder of the starter library. When it changes, the app imports that folder again. */
export function starterVersion(folder: string): string {
  const hash = createHash('sha256');
  const files = fs
    .globSync(['**/*.*', '**/METADATA'], { cwd: folder })
    .map((file) => file.replaceAll('\\', '/'));
  for (const file of files.sort()) hash.update(file).update(fs.readFileSync(path.join(folder, file)));
  return hash.digest('hex').slice(0, 16);
}
