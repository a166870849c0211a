import path from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Platform } from '../core/platform.ts';
import { watchFile } from '../core/watch.ts';
import type { BackgroundJobs } from './background-jobs.ts';
import { noteChosen, requireChosen } from './chosen-paths.ts';
import type { AppMenu } from './menu.ts';
import type { Preferences } from './preferences.ts';
import { print, printToPdf } from './print.ts';
import { noteRecentFile, recentFiles } from './recent-files.ts';
import type { Windows } from './windows.ts';

export interface Shell {
  windows: Windows;
  preferences: Preferences;
  jobs: BackgroundJobs;
  menu: AppMenu;
}

const watchedFiles = new WeakMap<BrowserWindow, Set<string>>();

/** The desktop, as seen by a call from one window. A call from outside gets the home window when it needs one. */
export function makePlatform({ windows, preferences, jobs }: Shell, caller: BrowserWindow | null): Platform {
  const window = (): BrowserWindow => (caller && !caller.isDestroyed() ? caller : windows.showHome());
  // From Electron 43 on, the system no longer remembers the last folder.
  const lastFolder = (): string => preferences.values.lastFolder ?? app.getPath('documents');
  const remembering = (files: string[]): string[] => {
    noteChosen(files);
    if (files[0]) preferences.set({ lastFolder: path.dirname(files[0]) });
    return files;
  };
  const choose = async (options: Electron.OpenDialogOptions): Promise<string[]> =>
    remembering((await dialog.showOpenDialog(window(), { defaultPath: lastFolder(), ...options })).filePaths);

  return {
    chooseFiles: (options) => choose({ ...options, properties: ['openFile', 'multiSelections'] }),

    chooseFolder: async (options) => (await choose({ ...options, properties: ['openDirectory'] }))[0] ?? null,

    chooseSavePath: async ({ title, suggested, filters }) => {
      const { canceled, filePath } = await dialog.showSaveDialog(window(), {
        title,
        filters,
        defaultPath: path.resolve(lastFolder(), suggested),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      return canceled ? null : (remembering([filePath])[0] ?? null);
    },

    requireChosen: (paths) => (caller ? requireChosen(paths, recentFiles(preferences)) : noteChosen(paths)),

    printToPdf,

    print,

    show: (place) => windows.show(place),

    tell: (event) => windows.send(window(), event),

    announce: (event) => windows.announce(event),

    onLastWindowClosed: (listener) => void app.on('window-all-closed', listener),

    reloadWindows: () => windows.reloadAll(),

    noteRecentFile: (file) => noteRecentFile(preferences, file),

    watchFile: (file, topic) => {
      if (!caller || caller.isDestroyed()) return;
      const watched = watchedFiles.get(caller) ?? new Set();
      if (watched.has(file)) return;
      watchedFiles.set(caller, watched.add(file));
      const notify = (): void => windows.send(caller, { type: 'changed', topics: [topic] });
      caller.on('focus', notify).once('closed', watchFile(file, notify));
    },

    runInBackground: (job, input, title) => {
      window(); // Progress and Cancel need a window to be seen in.
      return jobs.run(job, input, title);
    },

    readInBackground: (job, input) => jobs.reader.ask(job, input),
  };
}
