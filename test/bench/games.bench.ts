import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { gameNights } from '../main/games/logs.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { median, report } from './measure.ts';

const ROUNDS = 3;
/** The log of one play measures what starting the command costs, which is taken off the others. */
const SIZES = [1, 1500, 15_000];

export default function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const [fresh, library] = [path.join(dir, 'fresh'), path.join(dir, 'library')];
  const cli = (dataDir, ...args) =>
    JSON.parse(
      execFileSync(process.execPath, [
        path.join(PROJECT_DIR, 'out/main/cli.cjs'),
        ...args,
        '--json',
        '--data-dir',
        dataDir,
      ]),
    );
  cli(fresh, 'games');

  const times = SIZES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, plays] of SIZES.entries()) {
      const [file] = writeFiles(dir, { 'plays.json': gameNights({ games: plays > 1 ? 150 : 3, plays }) });
      fs.rmSync(library, { recursive: true, force: true });
      fs.cpSync(fresh, library, { recursive: true });
      const began = performance.now();
      cli(library, 'import', file);
      times[i].push(performance.now() - began);
      if (round === 0 && cli(library, 'history', 'stats').plays !== plays)
        throw new Error(`Not all of ${plays} plays came in.`);
    }
  }
  const [start, few, many] = times.map(median);
  report('importing 15,000 plays', many - start, '1,500', few - start, { atMost: 12 });
}
