// The body of every npm script that needs Electron. It installs what is missing, then does the task.
import fs from 'node:fs';
import path from 'node:path';
import { buildPackage } from './setup/package.mjs';
import { exitWith, projectDir, run, SetupError } from './setup/processes.mjs';
import { ensureBuild, ensurePackages } from './setup/project.mjs';
import { ensureRuntime } from './setup/runtime.mjs';
import {
  DESKTOP_TOOLS,
  ensureSystemPackages,
  hasDisplay,
  LIBRARIES,
  VIRTUAL_DISPLAY,
} from './setup/system-packages.mjs';

/** @typedef {import('./setup/runtime.mjs').Runtime} Runtime */
/** @typedef {{ script: string[], opensWindows?: boolean, needs?: string[], cwd?: string, env?: Record<string, string> }} Job */

const VITEST = 'node_modules/vitest/vitest.mjs';
const hasFilter = process.argv.slice(3).some((arg) => !arg.startsWith('-'));

/**
 * These run in Electron's own Node, which is the one that ships: better-sqlite3 crashes Node 20.
 * @type {Record<string, Job>}
 */
const JOBS = {
  start: { script: [path.join(projectDir, 'out/main/cli.cjs')], cwd: process.env.INIT_CWD },
  // A filter picks among all the files, the slow ones too.
  test: {
    script: [VITEST, 'run', '--project=unit', '--project=e2e', ...(hasFilter ? ['--project=full'] : [])],
    opensWindows: true,
    needs: DESKTOP_TOOLS,
  },
  full: { script: [VITEST, 'run', '--project=full'], opensWindows: true, needs: DESKTOP_TOOLS },
  fuzz: {
    script: [VITEST, 'run', '--project=unit', 'test/fuzz'],
    env: { SIDEBOARD_FUZZ_RUNS: '10000', SIDEBOARD_TEST_SEED: String(Date.now() % 2 ** 31) },
  },
  corpus: { script: [VITEST, 'run', '--project=corpus'] },
  bench: { script: ['test/bench/index.ts'], opensWindows: true },
  screenshots: { script: ['test/e2e/screenshots.ts'], opensWindows: true, needs: ['pngquant'] },
  data: { script: ['scripts/data/index.ts'] },
};

exitWith(() => {
  const [task = '', ...args] = process.argv.slice(2);
  if (task === 'prepare') return prepare();
  const job = JOBS[task];
  if (!job && task !== 'build' && task !== 'package') throw new SetupError(`There is no task "${task}".`);
  const virtualDisplay = Boolean(job?.opensWindows) && !hasDisplay;

  ensurePackages();
  ensureSystemPackages([...LIBRARIES, ...(virtualDisplay ? VIRTUAL_DISPLAY : []), ...(job?.needs ?? [])]);
  const runtime = ensureRuntime();
  ensureBuild();

  if (job) return runJob(runtime, job, args, virtualDisplay);
  return task === 'package' ? buildPackage(runtime, args) : 0;
});

/**
 * @param {Runtime} runtime
 * @param {Job} job
 * @param {string[]} args
 * @param {boolean} virtualDisplay
 * @returns {number}
 */
function runJob(runtime, job, args, virtualDisplay) {
  const options = {
    cwd: job.cwd ?? projectDir,
    env: {
      ...job.env,
      ...process.env,
      ELECTRON_RUN_AS_NODE: '1',
      ...(virtualDisplay && { SIDEBOARD_OWN_DISPLAYS: '1' }),
    },
  };
  const jobArgs = [...job.script, ...args];
  return virtualDisplay && job.script[0] !== VITEST
    ? run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', runtime.executable, ...jobArgs], options)
    : run(runtime.executable, jobArgs, options);
}

/**
 * npm runs this before it packs, and after it has installed the packages of a checkout or a git URL.
 * @returns {number}
 */
function prepare() {
  if (!fs.existsSync(path.join(projectDir, 'node_modules/electron-vite'))) ensurePackages();
  ensureBuild();
  return 0;
}
