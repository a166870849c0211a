import os from 'node:os';
import path from 'node:path';

/** The folder with `data/` and `out/` in it. This file is two levels below it, as source and when built. */
export const APP_DIR = path.resolve(import.meta.dirname, '../..');

export const BUNDLED_DIR = path.join(APP_DIR, 'data');

/** Beside the library. Downloaded pictures are too many to copy with every automatic backup. */
export const PICTURES_FOLDER = 'pictures';

/** Where the library is kept. Worked out without Electron, which the command line cannot import. */
export function chooseDataDir(given?: string): string {
  const { SIDEBOARD_DATA_DIR, APPDATA } = process.env;
  const chosen = given || SIDEBOARD_DATA_DIR;
  if (chosen) return path.resolve(chosen);
  const home = os.homedir();
  if (process.platform === 'darwin') return path.join(home, 'Library/Application Support/Sideboard');
  if (process.platform === 'win32')
    return path.join(APPDATA || path.join(home, 'AppData/Roaming'), 'Sideboard');
  return path.join(xdgDataHome(), 'sideboard');
}

export function xdgDataHome(): string {
  return process.env.XDG_DATA_HOME || path.join(os.homedir(), '.local/share');
}
