import { spawnSync } from 'node:child_process';
import { findOnPath, projectDir, run } from './processes.mjs';
import { ensureSystemPackages } from './system-packages.mjs';

/** electron-builder's flags for each system and processor. */
const TARGETS = {
  linux: /^(--linux|-l)$/,
  win32: /^(--win|--windows|-w)$/,
  darwin: /^(--mac|--macos|-m|-o)$/,
  x64: /^--x64$|:x64$/,
  arm64: /^--arm64$|:arm64$/,
  other: /^(--universal|--ia32|--armv7l|-[lwmo]{2,})$/,
};

/**
 * Without arguments for electron-builder, it makes what needs no download: the folder, and on Linux the tar.gz and,
 * where there is dpkg-deb, the deb.
 * @param {import('./runtime.mjs').Runtime} runtime
 * @param {string[]} args
 * @returns {number}
 */
export function buildPackage(runtime, args) {
  const makesArchives = args.length === 0 && process.platform === 'linux';
  if (makesArchives) ensureSystemPackages(['7zip']);
  const targets = makesArchives ? ['--linux', 'tar.gz'] : args.length > 0 ? args : ['--dir'];
  const asNode = { cwd: projectDir, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
  const version = spawnSync(runtime.executable, ['-p', 'process.versions.electron'], {
    ...asNode,
    encoding: 'utf8',
  }).stdout.trim();
  // For this computer, it packs the Electron that the tests ran on. For any other, electron-builder fetches one.
  const electron = isForThisComputer(targets)
    ? [`-c.electronDist=${runtime.folder}`, `-c.electronVersion=${version}`]
    : [];
  const code = run(
    process.execPath,
    ['node_modules/electron-builder/cli.js', ...targets, ...electron, '--publish=never'],
    {
      cwd: projectDir,
      env: {
        // The default takes minutes longer.
        ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
        // Or electron-builder downloads a 7-Zip of its own.
        ELECTRON_BUILDER_7ZIP_PATH: makesArchives ? (findOnPath('7zz') ?? findOnPath('7z')) : undefined,
        ...process.env,
      },
    },
  );
  return code === 0 && makesArchives && findOnPath('dpkg-deb')
    ? run(runtime.executable, ['scripts/deb.ts'], asNode)
    : code;
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function isForThisComputer(args) {
  // A Mac's installers are made for both of its processors.
  if (process.platform === 'darwin' && !args.includes('--dir')) return false;
  return Object.entries(TARGETS).every(
    ([target, flag]) =>
      target === process.platform || target === process.arch || !args.some((arg) => flag.test(arg)),
  );
}
