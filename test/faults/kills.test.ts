import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import readline from 'node:readline';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { PROJECT_DIR } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { lotrCards } from '#test/support/samples.ts';
import { findTraces, prepare, STEPS } from './steps.ts';

const KILLS = process.env.SIDEBOARD_FULL_TESTS ? 200 : STEPS.length;
/** Two levels down, like `out/main`, so that it finds the bundled data. */
const BUILT = path.join(PROJECT_DIR, `dist/faults-${KILLS}`);

function buildBusyUser() {
  return build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: path.join(import.meta.dirname, 'busy-user.ts'),
      outDir: BUILT,
      rolldownOptions: {
        output: { chunkFileNames: '[name]-[hash].js', banner: 'const __filename = import.meta.filename;' },
      },
    },
  });
}

/** The process lets a step run once, and kills itself `share` of the way through running it again. */
async function killDuring(dir, first, share) {
  const child = spawn(process.execPath, [path.join(BUILT, 'busy-user.js'), dir, first, share], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const done = [];
  let begun;
  for await (const line of readline.createInterface(child.stdout)) {
    if (line === 'done') done.push(begun);
    else begun = Number(line);
  }
  expect((await ended)[1]).toBe('SIGKILL');
  return { done, begun };
}

test(`after each of ${KILLS} kills, all that was acknowledged is there and nothing is half done`, async () => {
  const cards = lotrCards();
  const first = await openLibrary();
  await Promise.all([prepare(first), buildBusyUser()]);
  await first.context.store.close();
  const known = STEPS.map((_step, n) => n);
  let next = STEPS.length;

  for (const [kill, permille] of fc.sample(fc.noBias(fc.nat(1000)), KILLS).entries()) {
    while (next % STEPS.length !== kill % STEPS.length) next++;
    const { done, begun } = await killDuring(first.dir, next, permille / 1000);
    for (const n of done) known[n % STEPS.length] = n;
    expect([begun, done.includes(begun)]).toEqual([next + 2 * STEPS.length, false]);

    const library = await openLibrary({ dir: first.dir });
    expect(library.context.store.isSound()).toBe(true);
    const { found, expected } = await findTraces(library, cards, known, begun);
    expect(found, `after kill ${kill}`).toEqual(expected);
    await library.context.store.close();
    next = begun + 1;
  }
}, 1_200_000);
