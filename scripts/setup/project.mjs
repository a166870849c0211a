// Keeps a checkout's packages and build up to date. Each step leaves a stamp, so a second run skips it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { projectDir, runStep } from './processes.mjs';

const BUILD_INPUTS = [
  'main',
  'renderer',
  'shared',
  // The manual, and the credits that Help shows with it.
  'docs/guide',
  'docs/reference',
  'docs/images',
  'data/README.md',
  'data/modules.md',
  'data/lotr/README.md',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];

/** @returns {void} */
export function ensurePackages() {
  unlessStamped('node_modules/.sideboard-stamp', ['package-lock.json'], () => {
    // No package needs its install script, and better-sqlite3's would ask for make and Python.
    runStep('npm', ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'], {
      shell: process.platform === 'win32',
    });
  });
}

/** @returns {void} */
export function ensureBuild() {
  unlessStamped('out/.stamp', BUILD_INPUTS, () => {
    console.error('Building…');
    runStep(
      process.execPath,
      ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel=warn'],
      // Any path will do: without one, electron-vite downloads an Electron that a build never runs.
      { env: { ...process.env, ELECTRON_EXEC_PATH: process.execPath } },
    );
  });
}

/**
 * @param {string} stampName
 * @param {string[]} inputs files and folders whose content decides whether the step runs again
 * @param {() => void} step
 * @returns {void}
 */
function unlessStamped(stampName, inputs, step) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(path.join(projectDir, input)))) {
    hash.update(path.relative(projectDir, file)).update(fs.readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stamp = path.join(projectDir, stampName);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return;
  fs.rmSync(stamp, { force: true });
  step();
  fs.writeFileSync(stamp, digest);
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesIn(entry) {
  if (!fs.statSync(entry).isDirectory()) return [entry];
  return fs
    .readdirSync(entry)
    .sort()
    .flatMap((name) => filesIn(path.join(entry, name)));
}
