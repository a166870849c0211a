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
import { prepare, STEPS } from './steps.ts';

const KILLS = 200;
/** Two levels down, like `out/main`, so that it finds the bundled data. */
const BUILT = path.join(PROJECT_DIR, 'dist/faults');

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

/** Lets a step run once, and kills the process when it is `share` of that time into running it again. */
async function killDuring(dir, first, share) {
  const child = spawn(process.execPath, [path.join(BUILT, 'busy-user.js'), dir, first], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [done, times] = [[], new Map()];
  let begun;
  for await (const line of readline.createInterface(child.stdout)) {
    if (line === 'done') done.push(begun);
    else times.set((begun = Number(line)), performance.now());
    if (line === String(first + 2 * STEPS.length)) {
      const took = times.get(first + STEPS.length + 1) - times.get(first + STEPS.length);
      // A timer is too coarse for a step of a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, share * took);
      child.kill('SIGKILL');
    }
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
  const interrupted = new Set();
  let next = STEPS.length;

  for (const [kill, permille] of fc.sample(fc.noBias(fc.nat(1000)), KILLS).entries()) {
    while (next % STEPS.length !== kill % STEPS.length) next++;
    const { done, begun } = await killDuring(first.dir, next, permille / 1000);
    for (const n of done) known[n % STEPS.length] = n;
    if (!done.includes(begun)) interrupted.add(STEPS[begun % STEPS.length].name);

    const library = await openLibrary({ dir: first.dir });
    expect(library.context.store.isSound()).toBe(true);
    for (const [i, { name, traces, parts }] of STEPS.entries()) {
      const found = (await traces(library, cards)).map(Number);
      if (found[0] === begun) known[i] = begun;
      expect(found, `${name} after kill ${kill}`).toEqual(Array(parts).fill(known[i]));
    }
    await library.context.store.close();
    next = begun + 1;
  }
  expect(interrupted).toEqual(new Set(STEPS.map(({ name }) => name)));
}, 1_200_000);
