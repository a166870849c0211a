import fs from 'node:fs';
import path from 'node:path';
import { digest } from '../../../main/core/files.ts';
import { PROJECT_DIR } from '../../support/files.ts';

/** Points the download of the Player’s Council's files at a test's own server, and returns the routes for that. */
export function mirrorCouncil(address, setEnv) {
  const files = fs
    .readFileSync(path.join(PROJECT_DIR, 'data/lotr/council-files.txt'), 'utf8')
    .split('\n')
    .filter(Boolean);
  const script = `throw new Error('It was run');\nvar cards = {\n  '51_5': '${address}/errata.jpg',\n};\n`;
  const cards =
    '{\n  51_5: { gametext: "Sample errata." }\n  101_1: { gametext: "Sample text: press apples." }\n}\n';
  const contents = files.map((file) => (file.endsWith('.js') ? script : cards));
  setEnv('SIDEBOARD_COUNCIL_URL', `${address}/gemp`);
  setEnv('SIDEBOARD_COUNCIL_SHA256', digest(contents.join('')));
  return Object.fromEntries(files.map((file, at) => [`/gemp/${encodeURI(file)}`, contents[at]]));
}
