import { APP_DIR } from './folders.ts';

/** What starts this same Electron as the app, rather than as Node. */
export function appCommand(): [program: string, ...args: string[]] {
  return [
    process.execPath,
    ...(APP_DIR.endsWith('.asar') ? [] : [APP_DIR]),
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}
