// Start-up. Only what the first window needs is loaded here; the library opens while that window loads.
import { enableCompileCache } from 'node:module';
import path from 'node:path';
import { app, Menu } from 'electron';
import { chooseDataDir } from '../core/folders.ts';
import { packPaths, parseLaunchArgs, unpackPaths } from './argv.ts';
import { guardAllWindows } from './guards.ts';
import { listenForCalls } from './ipc.ts';
import { registerPageScheme, servePages } from './pages.ts';
import { Preferences } from './preferences.ts';
import type { Session } from './session.ts';
import { Windows } from './windows.ts';

const launch = parseLaunchArgs(process.argv.slice(1), process.cwd(), { isPackaged: !process.defaultApp });
const dataDir = chooseDataDir(launch.dataDir);

// The single-instance lock lives in userData, so there is one app for each library.
app.setPath('userData', path.join(dataDir, 'cache'));

if (app.requestSingleInstanceLock(packPaths(launch.paths))) start();
else app.exit();

function start(): void {
  enableCompileCache(path.join(app.getPath('userData'), 'main-code'));
  registerPageScheme();
  Menu.setApplicationMenu(null); // Or Electron spends time on a menu that ours replaces.
  guardAllWindows();
  // Or a busy window keeps some 40 MiB more for its short-lived objects.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=8');

  const preferences = new Preferences(dataDir);
  const windows = new Windows(preferences);
  let hasFilesToOpen = launch.paths.length > 0;

  const session: Promise<Session> = app.whenReady().then(async () => {
    servePages();
    preferences.applyTheme();
    if (!hasFilesToOpen) windows.showHome();
    const { startSession } = await import('./session.ts');
    return startSession({ dataDir, locale: launch.locale, windows, preferences });
  });
  listenForCalls(session);

  const open = (paths: string[]): void => {
    void session.then(async (started) => {
      if (paths.length > 0) await started.open(paths);
      else windows.showHome();
    });
  };
  if (hasFilesToOpen) open(launch.paths);
  app.on('second-instance', (_event, _args, _cwd, data) => open(unpackPaths(data)));
  // macOS sends a double-clicked file this way, possibly before `ready`.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    hasFilesToOpen = true;
    open([file]);
  });
  app.on('activate', (_event, hasWindows) => {
    if (!hasWindows) open([]);
  });
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
}
