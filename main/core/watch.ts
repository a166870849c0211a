import fs from 'node:fs';
import path from 'node:path';

/** A save is several events in a row, and only the state after the last one matters. */
const SETTLE_MS = 100;

/**
 * Calls back after a file is written, replaced or removed. It watches the folder, since programs
 * save by renaming a new file over the old one. Returns a function that stops watching.
 */
export function watchFile(file: string, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let watcher: fs.FSWatcher | undefined;
  const stop = (): void => {
    clearTimeout(timer);
    watcher?.close();
  };
  try {
    watcher = fs.watch(path.dirname(file), { persistent: false }, (_event, name) => {
      if (name !== null && name !== path.basename(file)) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLE_MS);
    });
    watcher.on('error', stop);
  } catch {
    // The folder is gone or cannot be watched. Windows also look again whenever they get the focus.
  }
  return stop;
}
