import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { writeLargeScryfall } from '../main/cards/game-samples.ts';
import { PROJECT_DIR, scratchDir } from '../support/files.ts';

export const PRINTINGS = 100_000;
export const CLI = path.join(PROJECT_DIR, 'out/main/cli.cjs');

export function runCli(dataDir, ...args) {
  execFileSync(process.execPath, [CLI, ...args, '--data-dir', dataDir], { stdio: 'ignore' });
}

/** A scratch folder with a file like Scryfall's, and the place for a library. */
export function largeGame(options) {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const file = path.join(dir, 'default-cards.json');
  return {
    dir,
    file,
    dataDir: path.join(dir, 'library'),
    listed: writeLargeScryfall(file, PRINTINGS, options),
  };
}
