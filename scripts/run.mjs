// The body of every npm script that needs Electron. It installs what is missing, then does the task.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { exitWith, projectDir, run, SetupError } from './setup/processes.mjs';
import { ensureBuild, ensurePackages } from './setup/project.mjs';
import { ensureRuntime } from './setup/runtime.mjs';
import { ensureSystemPackages, hasDisplay } from './setup/system-packages.mjs';

/** @typedef {import('./setup/runtime.mjs').Runtime} Runtime */
/** @typedef {{ script: string[], opensWindows?: boolean, cwd?: string }} Job */

const VITEST = 'node_modules/vitest/vitest.mjs';

/**
 * These run in Electron's own Node, which is the one that ships: better-sqlite3 crashes Node 20.
 * @type {Record<string, Job>}
 */
const JOBS = {
  start: { script: [path.join(projectDir, 'out/main/cli.cjs')], cwd: process.env.INIT_CWD },
  test: { script: [VITEST, 'run', '--project=unit', '--project=e2e'], opensWindows: true },
  corpus: { script: [VITEST, 'run', '--project=corpus'] },
  bench: { script: ['test/bench/index.ts'], opensWindows: true },
  screenshots: { script: ['test/e2e/screenshots.ts'], opensWindows: true },
  data: { script: ['scripts/data/index.ts'] },
};

exitWith(() => {
  const [task = '', ...args] = process.argv.slice(2);
  const job = JOBS[task];
  if (!job && task !== 'build' && task !== 'package') throw new SetupError(`There is no task "${task}".`);
  const virtualDisplay = Boolean(job?.opensWindows) && !hasDisplay;

  ensurePackages();
  ensureSystemPackages({ virtualDisplay });
  const runtime = ensureRuntime();
  ensureBuild(runtime);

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
  const options = { cwd: job.cwd ?? projectDir, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
  const jobArgs = [...job.script, ...args];
  return virtualDisplay
    ? run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', runtime.executable, ...jobArgs], options)
    : run(runtime.executable, jobArgs, options);
}

/**
 * Packs the app around the same Electron that the tests ran on.
 * @param {Runtime} runtime
 * @param {string[]} args
 * @returns {number}
 */
function buildPackage(runtime, args) {
  const version = spawnSync(runtime.executable, ['-p', 'process.versions.electron'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
  }).stdout.trim();
  const builderArgs = ['--dir', `-c.electronDist=${runtime.folder}`, `-c.electronVersion=${version}`];
  return run(process.execPath, ['node_modules/electron-builder/cli.js', ...builderArgs, ...args], {
    cwd: projectDir,
  });
}
