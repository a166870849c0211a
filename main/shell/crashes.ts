import { type BrowserWindow, dialog } from 'electron';

/** Crashes closer together than this are taken to have one cause. */
const SAME_CAUSE_MS = 20_000;
const MOST_REVIVALS = 2;

/** All work is in the library, so loading the page again brings it back. A window that keeps crashing is closed. */
export function reviveAfterCrashes(window: BrowserWindow, revive: (isRepeated: boolean) => void): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    crashes = [...crashes.filter((time) => Date.now() - time < SAME_CAUSE_MS), Date.now()];
    // Loading from within this event can crash the app itself.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (crashes.length <= MOST_REVIVALS) revive(crashes.length > 1);
      else {
        dialog.showErrorBox(
          'A window keeps crashing',
          `Sideboard has closed it (${reason}). Your work is saved.`,
        );
        window.close();
      }
    });
  });
}
