import { spawnSync } from 'node:child_process';
import { findOnPath, projectDir, run } from './processes.mjs';
import { ensureSystemPackages } from './system-packages.mjs';

/**
 * Packs the app around the same Electron that the tests ran on. Without arguments for electron-builder, it makes
 * what needs no download: the folder, and on Linux the tar.gz.
 * @param {import('./runtime.mjs').Runtime} runtime
 * @param {string[]} args
 * @returns {number}
 */
export function buildPackage(runtime, args) {
  const version = spawnSync(runtime.executable, ['-p', 'process.versions.electron'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
  }).stdout.trim();
  const makesArchive = args.length === 0 && process.platform === 'linux';
  if (makesArchive) ensureSystemPackages(['7zip']);
  const targets = makesArchive ? ['--linux', 'tar.gz'] : args.length > 0 ? args : ['--dir'];
  const electron = [`-c.electronDist=${runtime.folder}`, `-c.electronVersion=${version}`];
  return run(
    process.execPath,
    ['node_modules/electron-builder/cli.js', ...targets, ...electron, '--publish=never'],
    {
      cwd: projectDir,
      env: {
        // The default takes minutes longer.
        ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
        // Or electron-builder downloads a 7-Zip of its own.
        ELECTRON_BUILDER_7ZIP_PATH: makesArchive ? (findOnPath('7zz') ?? findOnPath('7z')) : undefined,
        ...process.env,
      },
    },
  );
}
