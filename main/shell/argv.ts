import path from 'node:path';
import { fileURLToPath } from 'node:url';

export interface LaunchOptions {
  /** Absolute. */
  paths: string[];
  dataDir?: string;
  locale?: string;
}

/**
 * Reads the app's arguments. Switches that are not ours belong to Chromium. Run from source, the first
 * plain argument is the app's own folder. Linux desktops pass files as `file://` addresses.
 */
export function parseLaunchArgs(
  args: readonly string[],
  cwd: string,
  { isPackaged = true } = {},
): LaunchOptions {
  const plain: string[] = [];
  const options: Omit<LaunchOptions, 'paths'> = {};
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, value] = /^--(data-dir|locale)(?:=(.*))?$/s.exec(arg) ?? [];
    if (name) options[name === 'locale' ? 'locale' : 'dataDir'] = value ?? rest.shift();
    else if (arg === '--') plain.push(...rest.splice(0));
    else if (!arg.startsWith('-')) plain.push(arg);
  }
  return { ...options, paths: plain.slice(isPackaged ? 0 : 1).map((arg) => toPath(arg, cwd)) };
}

function toPath(arg: string, cwd: string): string {
  try {
    return fileURLToPath(arg);
  } catch {
    return path.resolve(cwd, arg);
  }
}

/**
 * Paths for the app that is already running. They go as data, because the arguments that
 * `second-instance` reports are reordered. And they go as one ASCII string: on Linux, Electron garbles
 * data that has a space and a letter beyond Latin-1, and then kills the running app for not answering.
 */
export function packPaths(paths: readonly string[]): { paths: string } {
  return { paths: Buffer.from(JSON.stringify(paths)).toString('base64') };
}

export function unpackPaths(data: unknown): string[] {
  const packed = (data as { paths?: unknown } | null)?.paths;
  return typeof packed === 'string' ? (JSON.parse(Buffer.from(packed, 'base64').toString()) as string[]) : [];
}
