// Starts the real app, from source or from the package, and hands over its windows as Playwright pages.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, chromium } from 'playwright-core';
import { PROJECT_DIR } from '../support/files.ts';
import { LOOPBACK_ONLY } from '../support/loopback.ts';

const WAIT_MS = 30_000;

/** Tests run in Electron's Node, so `process.execPath` is Electron. */
export const FROM_SOURCE = { executable: process.execPath, args: [PROJECT_DIR] };
export const PACKAGE_DIR = path.join(PROJECT_DIR, 'dist/linux-unpacked');
export const FROM_PACKAGE = {
  executable: path.join(PACKAGE_DIR, 'sideboard-app'),
  args: [],
  isPackaged: true,
};

export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function appEnv(dataDir) {
  const env = { ...process.env };
  delete env.ELECTRON_RUN_AS_NODE;
  return { ...env, ...LOOPBACK_ONLY, SIDEBOARD_DATA_DIR: dataDir, LANGUAGE: 'en', LC_ALL: 'C.UTF-8' };
}

export async function launch({ dataDir, files = [], build = FROM_SOURCE }) {
  const args = [...build.args, ...(build.user ? [] : ROOT_FLAGS)];
  const env = appEnv(dataDir);
  // An ordinary user, for whom Chromium's sandbox is on, gets the scratch folder as their home.
  if (build.user) execFileSync('chown', ['-R', String(build.user.uid), (env.HOME = path.dirname(dataDir))]);
  const started = await (build.isPackaged ? startWithDebugPort : startWithInspector)(
    build.executable,
    [...args, ...files],
    env,
    build.user,
  );
  const { context, child, electron } = started;
  context.setDefaultTimeout(WAIT_MS);
  const exited = once(child, 'exit');
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

  const findPage = async (matches) => {
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(25)) {
      for (const page of context.pages()) if (await matches(page)) return page;
    }
    throw new Error(`No such window among ${context.pages().map((page) => page.url())}`);
  };

  const withWindow = (page, work, input) =>
    electron.evaluate(
      (modules, [source, url, given]) => {
        const windows = modules.BrowserWindow.getAllWindows();
        return (0, eval)(source)(
          windows.find(({ webContents }) => webContents.getURL() === url),
          modules,
          given,
        );
      },
      [String(work), page.url(), input],
    );

  return {
    /** The main process, when run from source. */
    electron,
    pid: child.pid,
    /** What the pages threw or logged as errors. */
    faults,
    pages: () => context.pages(),
    home: () => findPage((page) => page.url().includes('?home')),
    window: (title) => findPage(async (page) => (await page.title().catch(() => '')) === title),

    /** What a file manager does when the app is already running. */
    async doubleClick(file) {
      await once(
        spawn(build.executable, [...args, file], { ...build.user, env, stdio: 'ignore', timeout: WAIT_MS }),
        'exit',
      );
    },

    /** Native dialogs are out of Playwright's reach, so the next ones answer with this path at once. */
    answerDialogs: (file) =>
      electron.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
      }, file),

    /** Runs `work` in main, with the page's BrowserWindow, Electron and `input`. */
    withWindow,

    async clickMenu(page, id) {
      await withWindow(page, (window) => window.focus());
      await withWindow(
        page,
        (window, { Menu }, itemId) =>
          Menu.getApplicationMenu().getMenuItemById(itemId).click(undefined, window),
        id,
      );
    },

    async resize(page, width, height) {
      await withWindow(page, (window, _electron, size) => window.setContentSize(...size), [width, height]);
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
    },

    /** Closes every window, as a user would, which ends the app. */
    async quit() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      if (electron) await electron.close();
      else await Promise.allSettled(context.pages().map((page) => page.close()));
      await exited;
    },

    /** Given the id of main's process, it need not wait for main to be free to tell it. */
    async kill(mainPid) {
      process.kill(mainPid ?? (electron ? await electron.evaluate(() => process.pid) : child.pid), 'SIGKILL');
      await exited;
    },
  };
}

async function startWithInspector(executablePath, args, env) {
  const electron = await _electron.launch({
    executablePath,
    args,
    env,
    colorScheme: null,
    chromiumSandbox: ROOT_FLAGS.length === 0,
  });
  // The inspector can interrupt main's own code, and then loses a result that is ready before that code has ended.
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = (work, input) =>
    evaluate(
      (modules, [source, given]) => new Promise(setImmediate).then(() => (0, eval)(source)(modules, given)),
      [`(${work})`, input],
    );
  return { electron, context: electron.context(), child: electron.process() };
}

/** The package's fuses switch the inspector off. */
async function startWithDebugPort(executable, args, env, user) {
  const child = spawn(executable, ['--remote-debugging-port=0', ...args], {
    ...user,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const address = await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => {
      const match = /DevTools listening on (\S+)\n/.exec((log += text));
      if (match) resolve(match[1]);
    });
    child.on('exit', () => reject(new Error(`The app ended at once:\n${log}`)));
  });
  return { child, context: (await chromium.connectOverCDP(address)).contexts()[0] };
}

export function goTo(home, tool) {
  return home.getByRole('navigation', { name: 'Tools' }).getByRole('button', { name: tool }).click();
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

/** Makes a call through a window's own bridge. */
export async function callFrom(page, name, input = {}) {
  const sent = [name, JSON.stringify(input)];
  const reply = JSON.parse(await page.evaluate((args) => window.sideboard.call(...args), sent));
  if (!reply.ok) throw new Error(reply.problems.map(({ message }) => message).join(' '));
  return reply.value;
}

/** Types into the palette, and takes its first answer. */
export async function findAnything(page, words) {
  await page.locator('main').waitFor();
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('combobox', { name: 'Find anything' }).waitFor();
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
}

/** A real drop, through Chromium's own drag machinery. It comes in at the window's edge, and moves on to `target`. */
export async function drop(page, files, target) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const drag = (type, spot) => session.send('Input.dispatchDragEvent', { type, data, x: 4, y: 300, ...spot });
  await drag('dragEnter');
  await drag('dragOver');
  const box = await target?.boundingBox();
  const spot = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (spot) {
    // The window's answer to the drag is painted before the pointer gets there.
    await page.screenshot();
    await drag('dragOver', spot);
    await drag('dragOver', spot);
  }
  await drag('drop', spot);
}
