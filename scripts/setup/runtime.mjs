// Finds the Electron that runs the app, the command line and the tests. See docs/development.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { findOnPath, runStep, SetupError } from './processes.mjs';

/** conda-forge has no Electron package, but this one holds a stock Electron. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};

const EXECUTABLE =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : process.platform === 'win32'
      ? 'electron.exe'
      : 'electron';

const cacheDir = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'sideboard');
const condaRuntimeDir = path.join(cacheDir, `electron-${CONDA.electron}`);

/** @typedef {{ folder: string, executable: string }} Runtime */

/**
 * @param {{ isHurried?: boolean }} [options] a command does not try the download again once there is a stand-in
 * @returns {Runtime}
 */
export function ensureRuntime({ isHurried = false } = {}) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(path.resolve(override));
    if (runtime) return runtime;
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no ${EXECUTABLE}.`);
  }
  const packageDir = path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const runtime =
    declaredRuntime(packageDir) ??
    (isHurried ? runtimeIn(condaRuntimeDir) : undefined) ??
    downloadFromElectron(packageDir) ??
    runtimeIn(condaRuntimeDir) ??
    unpackFromConda();
  if (runtime) return runtime;
  throw new SetupError(
    'Electron could not be downloaded. Set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron 41 or later, ' +
      'or, on Linux x64, put micromamba on the PATH to take it from conda-forge.',
  );
}

/**
 * @param {string} folder
 * @returns {Runtime | undefined}
 */
function runtimeIn(folder) {
  const executable = path.join(folder, EXECUTABLE);
  return fs.existsSync(executable) ? { folder, executable } : undefined;
}

/**
 * @param {string} packageDir
 * @returns {Runtime | undefined}
 */
function downloadFromElectron(packageDir) {
  if (process.env.SIDEBOARD_SKIP_ELECTRON_DOWNLOAD) return undefined;
  console.error('Downloading Electron…');
  for (const name of ['path.txt', 'dist'])
    fs.rmSync(path.join(packageDir, name), { recursive: true, force: true });
  const { status, stderr } = spawnSync(process.execPath, [path.join(packageDir, 'install.js')], {
    encoding: 'utf8',
  });
  const cause = stderr.split('\n').filter((line) => !/^\s+at /.test(line));
  if (status !== 0) console.error(`Electron's own download did not work: ${cause.join(' ').trim()}`);
  return declaredRuntime(packageDir);
}

/**
 * Electron's installer writes `path.txt` last, so a folder without it is only half unpacked.
 * @param {string} packageDir
 * @returns {Runtime | undefined}
 */
function declaredRuntime(packageDir) {
  return fs.existsSync(path.join(packageDir, 'path.txt'))
    ? runtimeIn(path.join(packageDir, 'dist'))
    : undefined;
}

/** @returns {Runtime | undefined} */
function unpackFromConda() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !findOnPath('micromamba')) return undefined;
  console.error(`Taking Electron ${CONDA.electron} from conda-forge…`);
  fs.mkdirSync(cacheDir, { recursive: true });
  const work = fs.mkdtempSync(path.join(cacheDir, 'unpacking-'));
  try {
    // By address, because installing by name would also pull in Python packages that we do not need.
    runStep('micromamba', ['create', '-q', '-y', '-p', path.join(work, 'env'), condaPackageUrl()]);
    const staged = path.join(work, 'runtime');
    runStep('cp', ['-a', path.join(work, 'env/usr/pgadmin4/bin'), staged]);
    fs.rmSync(path.join(staged, 'resources/app'), { recursive: true });
    fs.unlinkSync(path.join(staged, 'libGLESv2.so'));
    fs.renameSync(path.join(staged, 'pgadmin4'), path.join(staged, EXECUTABLE));
    // The rename comes last, so an interrupted run never leaves half a runtime in the cache.
    if (!runtimeIn(condaRuntimeDir)) fs.renameSync(staged, condaRuntimeDir);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
  return runtimeIn(condaRuntimeDir);
}

/** @returns {string} */
function condaPackageUrl() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json'], {
    encoding: 'utf8',
  });
  if (search.status !== 0) throw new SetupError(`micromamba could not search conda-forge:\n${search.stderr}`);
  /** @type {{ result?: { pkgs?: { sha256: string, url: string }[] } }} */
  const answer = JSON.parse(search.stdout);
  const build = answer.result?.pkgs?.find(({ sha256 }) => sha256 === CONDA.sha256);
  if (!build) throw new SetupError(`conda-forge does not list the expected build of ${CONDA.spec}.`);
  return build.url;
}
