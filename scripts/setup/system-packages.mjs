import { spawnSync } from 'node:child_process';
import { findOnPath, isRoot, runStep, SetupError } from './processes.mjs';

/** Electron links against these even when it runs the command line. */
export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];
export const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];
/** For the tests that double-click a file, and that install from a git URL. */
export const DESKTOP_TOOLS = [
  'xdg-utils',
  'shared-mime-info',
  'desktop-file-utils',
  'libglib2.0-bin',
  'x11-utils',
  'git',
];

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * On Debian and its relatives, installs what is missing if we are root, and otherwise says how to.
 * @param {string[]} packages
 * @returns {void}
 */
export function ensureSystemPackages(packages) {
  if (process.platform !== 'linux' || !findOnPath('dpkg-query')) return;
  const missing = packages.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`));
  if (missing.length === 0) return;
  if (isRoot) runStep('apt-get', ['update', '-qq']);
  const names = missing.map((name) => (isOffered(`${name}t64`) ? `${name}t64` : name));
  if (!isRoot) {
    throw new SetupError(
      `Some system packages are missing. To install them:\n\n  sudo apt-get update && sudo apt-get install -y ${names.join(' ')}\n`,
    );
  }
  runStep('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${Status}', name], { encoding: 'utf8' });
  return stdout.includes('ok installed');
}

/**
 * Debian 13 and Ubuntu 24.04 added `t64` to the names of some libraries.
 * @param {string} name
 * @returns {boolean}
 */
function isOffered(name) {
  return spawnSync('apt-cache', ['show', name], { stdio: 'ignore' }).status === 0;
}
