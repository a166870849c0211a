import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** A digest of the starter library. When it changes, the app imports that library again. */
export function starterVersion(dataDir: string): string {
  const hash = createHash('sha256');
  const files = fs
    .globSync('{games,modules}/**/*.*', { cwd: dataDir })
    .map((file) => file.replaceAll('\\', '/'));
  for (const file of files.sort()) hash.update(file).update(fs.readFileSync(path.join(dataDir, file)));
  return hash.digest('hex').slice(0, 16);
}
