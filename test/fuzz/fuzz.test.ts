// Each `*.targets.ts` here names parsers, as `{ samples, run(bytes) }`. `run` must return without throwing or
// hanging, whatever is made of the samples. If it returns a reading, that has a value or an error, and never both.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import vm from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slug } from '#shared/core/fold.ts';
import { hasErrors } from '#shared/core/problem.ts';
import { mutationsOf } from './mutate.ts';

const HANG_MS = 20_000;
const RUNS = Number(process.env.SIDEBOARD_FUZZ_RUNS ?? (process.env.SIDEBOARD_FULL_TESTS ? 300 : 15));
const TARGETS = Object.values(import.meta.glob('./*.targets.ts', { eager: true, import: 'default' }));

// Only a script can be interrupted.
const [script, sandbox] = [new vm.Script('attempt()'), vm.createContext()];

async function check(run, bytes) {
  sandbox.attempt = () => run(bytes);
  const result = await script.runInContext(sandbox, { timeout: HANG_MS });
  if (!result?.problems) return;
  if ('value' in result) expect(result.value === null).toBe(hasErrors(result.problems));
  expect(result.problems.filter(({ code, message }) => !code || !message)).toEqual([]);
}

/** csv-parse makes an error for each row of another width, and their stacks would take most of the time. */
function withoutStacks(work) {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  return work().finally(() => (Error.stackTraceLimit = stackTraceLimit));
}

test.each(TARGETS.flatMap(Object.entries))(
  '%s gives a value or a problem',
  async (name, { samples, run }) => {
    for (const sample of samples)
      expect(hasErrors((await run(Buffer.from(sample)))?.problems ?? [])).toBe(false);
    const property = fc.asyncProperty(mutationsOf(samples), (bytes) => check(run, bytes));
    const { failed, counterexample, errorInstance, seed } = await withoutStacks(() =>
      fc.check(property, { numRuns: RUNS, endOnFailure: true }),
    );
    if (!failed) return;
    const file = path.join(os.tmpdir(), `sideboard-fuzz-${slug(name)}`);
    fs.writeFileSync(file, counterexample[0]);
    const cause = await check(run, counterexample[0]).then(
      () => errorInstance,
      (withStack) => withStack,
    );
    throw new Error(`With seed ${seed}, it failed on the input now in ${file}`, { cause });
  },
  0,
);
