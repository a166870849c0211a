// Other people's real files. They are never copied into the project, so their folder is a setting.
import fs from 'node:fs';
import path from 'node:path';

const CORPUS_DIR = process.env.SIDEBOARD_CORPUS;
if (!CORPUS_DIR) throw new Error('Set SIDEBOARD_CORPUS to the folder of real files.');

export function corpusFiles(folder) {
  const dir = path.resolve(CORPUS_DIR, folder);
  return fs.readdirSync(dir).map((name) => path.join(dir, name));
}
