import { defineConfig } from 'vitest/config';

/** The slow tests, which `npm run test:full` runs and `npm test` leaves out. */
const SLOW = [
  'test/faults/{limits,window-kills}.test.ts',
  'test/e2e/{double-clicks,install,markup,package,safety,tour}.test.ts',
  'test/**/*.slow.test.ts',
];
/** Of these, `npm test` runs a sample, and `npm run test:full` the whole number. */
const SAMPLED = ['test/faults/kills.test.ts', 'test/fuzz/fuzz.test.ts'];

const common = { setupFiles: ['test/support/seed.ts'], testTimeout: 120_000 };

const withWindows = {
  ...common,
  setupFiles: [...common.setupFiles, 'test/support/display.ts'],
  // Windows on one display share the keyboard's focus, so those files must take turns.
  ...(!process.env.SIDEBOARD_OWN_DISPLAYS && { fileParallelism: false, sequence: { groupOrder: 1 } }),
  hookTimeout: 300_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'test/support/run-folder.ts',
    projects: [
      {
        test: {
          ...common,
          name: 'unit',
          // Loading the program anew for each file takes longer than most files' tests.
          isolate: false,
          include: ['test/{shared,main,data,faults,fuzz}/**/*.test.ts'],
          exclude: SLOW,
        },
      },
      { test: { ...withWindows, name: 'e2e', include: ['test/e2e/**/*.test.ts'], exclude: SLOW } },
      {
        test: {
          ...withWindows,
          name: 'full',
          include: [...SLOW, ...SAMPLED],
          env: { SIDEBOARD_FULL_TESTS: '1' },
        },
      },
      { test: { name: 'corpus', include: ['test/corpus/**/*.test.ts'], testTimeout: 120_000 } },
    ],
  },
});
