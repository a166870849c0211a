// The running app: the open library, and the wiring between it and the windows.
import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
import { parseLocale } from '#shared/core/locale.ts';
import { formatProblem } from '#shared/core/problem.ts';
import type { CallContext } from '../core/calls.ts';
import type { Context } from '../core/context.ts';
import { dispatch } from '../core/dispatch.ts';
import { problemsOf } from '../core/refusal.ts';
import { watchFile } from '../core/watch.ts';
import { FEATURES } from '../features.ts';
import { isDamage, openLibrary } from '../library/backups/loss.ts';
import { BackgroundJobs } from './background-jobs.ts';
import { calls as shellHandlers } from './calls.ts';
import { serveGuests } from './guests.ts';
import { AppMenu } from './menu.ts';
import { makePlatform, type Shell } from './platform.ts';
import type { Preferences } from './preferences.ts';
import { adoptSystemProxy } from './proxy.ts';
import { Safeguard } from './safeguard.ts';
import type { Windows } from './windows.ts';

/** SQLite writes to its log before it commits, so one look straight after the write can be too early. */
const SECOND_LOOK_MS = 1000;

/** Quitting does not wait longer for a call, such as the computer's thinking. */
const LONGEST_QUIT_MS = 2000;

export interface Session {
  /** `window` is null for a request from outside, such as a double-click. */
  call(name: string, input: unknown, window: BrowserWindow | null): Promise<unknown>;
  open(paths: string[]): Promise<void>;
}

interface SessionOptions {
  dataDir: string;
  locale: string | undefined;
  windows: Windows;
  preferences: Preferences;
}

export async function startSession({
  dataDir,
  locale,
  windows,
  preferences,
}: SessionOptions): Promise<Session> {
  const context = await openOrQuit(dataDir, locale);
  const shell: Shell = {
    windows,
    preferences,
    jobs: new BackgroundJobs(context, windows),
    menu: new AppMenu(windows, preferences, (file) => void open([file])),
  };
  const safeguard = new Safeguard(context, shell);
  followChanges(context, windows);
  adoptSystemProxy().catch(console.error);
  const running = new Set<Promise<unknown>>();
  closeBeforeQuitting(context, shell, running);

  const call: Session['call'] = async (name, input, window) => {
    if (name.startsWith('shell:')) return shellHandlers(name, input, { ...shell, dataDir, window });
    const callContext: CallContext = { ...context, platform: makePlatform(shell, window) };
    const answer = safeguard.around(() => dispatch(FEATURES, name, input, callContext));
    running.add(answer);
    return answer.finally(() => running.delete(answer));
  };
  serveGuests((name, input) => call(name, input, null));
  const open: Session['open'] = async (paths) => {
    await call('library:open', { paths }, null).catch((failure: unknown) => {
      const report = { imported: [], problems: problemsOf(failure), cancelled: false };
      windows.send(windows.showHome(), { type: 'import-report', report });
    });
  };
  return { call, open };
}

/** Without its library the app can do nothing, so this says why and quits. */
async function openOrQuit(dataDir: string, given: string | undefined): Promise<Context> {
  try {
    const locale = parseLocale(given ?? app.getPreferredSystemLanguages()[0] ?? '') ?? 'en';
    // In a window, the language picked there must take effect, so `--locale` only stands in for the system's.
    return await openLibrary(FEATURES, { dataDir, locale, localeIsGiven: false });
  } catch (failure) {
    const detail = problemsOf(failure).map(formatProblem).join('\n');
    console.error(detail);
    dialog.showErrorBox('Sideboard cannot open its library', detail);
    app.exit(2);
    throw failure;
  }
}

function followChanges({ store }: Context, windows: Windows): void {
  store.onChange((topics) => windows.broadcast({ type: 'changed', topics }));
  const look = (): void => {
    try {
      store.lookForOutsideChanges();
    } catch (failure) {
      // The windows' next calls meet the damage too, and have it mended.
      if (isDamage(failure)) windows.broadcast({ type: 'changed', topics: 'all' });
      else console.error(failure);
    }
  };
  const secondLook = setTimeout(look, SECOND_LOOK_MS);
  watchFile(`${store.file}-wal`, () => {
    look();
    secondLook.refresh();
  });
  app.on('browser-window-focus', look);
}

/** A call may still be loading its code, with the last key that was typed. */
function closeBeforeQuitting(
  { store }: Context,
  { jobs, preferences }: Shell,
  running: Set<Promise<unknown>>,
): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    const answered = Promise.race([Promise.allSettled(running), sleep(LONGEST_QUIT_MS)]);
    void Promise.allSettled([
      Promise.all([jobs.cancelAll(), answered]).then(() => store.close()),
      preferences.flush(),
    ]).then(() => app.exit());
  });
}
