import path from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme } from 'electron';
import { EVENT_CHANNEL } from '#shared/calls/bridge.ts';
import type { AppEvent } from '#shared/calls/events.ts';
import { formatRoute, type Destination, type Route } from '#shared/calls/routes.ts';
import { APP_DIR } from '../core/folders.ts';
import { reviveAfterCrashes } from './crashes.ts';
import { SAFE_PREFERENCES } from './guards.ts';
import { PAGE_ORIGIN } from './pages.ts';
import { placementFor, rememberPlacement } from './placement.ts';
import type { Preferences } from './preferences.ts';

const HOME = 'home';
const HELP = 'help';
/** It leaves some of the screen that it is about in view. */
const HELP_SIZE = { width: 960, height: 720 };
const ONE_EVENING_MS = 6 * 60 * 60_000;

/** The page's own background, so that a window does not flash before it is drawn. */
const BACKGROUNDS = { light: '#f4eddf', dark: '#13211c' };

/** The home window, and one window for each route that was opened by itself. */
export class Windows {
  readonly #preferences: Preferences;
  readonly #byKey = new Map<string, BrowserWindow>();
  /** Events for pages that are not listening yet, so that a double-clicked file is not lost. */
  readonly #held = new WeakMap<BrowserWindow, AppEvent[]>();
  readonly #announced = new Map<AppEvent['type'], AppEvent>();

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  showHome(route?: Route): BrowserWindow {
    const isOpen = this.#byKey.has(HOME);
    const start = route ? formatRoute(route) : this.#startRoute();
    const window = this.#show(HOME, `?home#${start}`);
    if (isOpen && route) this.send(window, { type: 'navigate', route });
    return window;
  }

  show({ route, ownWindow }: Destination): void {
    if (ownWindow) this.#show(formatRoute(route), `#${formatRoute(route)}`);
    else this.showHome(route);
  }

  showHelp(address: string): void {
    const isOpen = this.#byKey.has(HELP);
    const window = this.#show(HELP, `?help#${address}`);
    if (isOpen) this.send(window, { type: 'help', address });
  }

  send(window: BrowserWindow, event: AppEvent): void {
    const held = this.#held.get(window);
    if (held) held.push(event);
    else if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, JSON.stringify(event));
  }

  broadcast(event: AppEvent): void {
    for (const window of this.#byKey.values()) this.send(window, event);
  }

  /** For a state that holds until it is announced again, which a window that loads later must know too. */
  announce(event: AppEvent): void {
    this.#announced.set(event.type, event);
    this.broadcast(event);
  }

  hideAll(): void {
    for (const window of this.#byKey.values()) window.hide();
  }

  reloadAll(): void {
    for (const window of this.#byKey.values()) {
      this.#held.set(window, []);
      window.webContents.reload();
    }
  }

  markReady(window: BrowserWindow): void {
    const held = this.#held.get(window) ?? [];
    this.#held.delete(window);
    for (const event of [...held, ...this.#announced.values()]) this.send(window, event);
  }

  /** The same evening, the app goes on where it was. After that it opens on the games. */
  #startRoute(): string {
    const { homeRoute = '', homeLeftAt = 0 } = this.#preferences.values;
    // The files of an import would have to be chosen again.
    const canGoOn = Date.now() - homeLeftAt < ONE_EVENING_MS && homeRoute.split('/')[1] !== 'import';
    return canGoOn ? homeRoute : 'games';
  }

  #show(key: string, address: string): BrowserWindow {
    const open = this.#byKey.get(key);
    if (open) {
      if (open.isMinimized()) open.restore();
      open.focus();
      return open;
    }

    const { bounds, isMaximised } = placementFor(
      this.#preferences,
      key,
      key === HELP ? HELP_SIZE : undefined,
    );
    const window = createWindow(bounds);
    this.#byKey.set(key, window);
    window.on('close', () => {
      rememberPlacement(this.#preferences, key, window);
      if (key === HOME) this.#preferences.set({ homeLeftAt: Date.now() });
    });
    window.on('closed', () => this.#byKey.delete(key));
    reviveAfterCrashes(window, (isRepeated) => {
      // What the window shows may be the cause.
      if (isRepeated) this.#load(window, key === HOME ? '?home#library' : address);
      else this.#load(window, window.webContents.getURL().split('index.html')[1] ?? address);
      this.send(window, { type: 'notice', text: 'This window crashed, and is back with your work.' });
    });
    this.#load(window, address);
    if (isMaximised) window.maximize();
    return window;
  }

  #load(window: BrowserWindow, address: string): void {
    this.#held.set(window, this.#held.get(window) ?? []);
    // This rejects only if the window is closed while it loads.
    window.loadURL(`${PAGE_ORIGIN}/index.html${address}`).catch(() => undefined);
  }
}

function createWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  return new BrowserWindow({
    ...options,
    minWidth: 900,
    minHeight: 600,
    title: 'Sideboard',
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUNDS.dark : BACKGROUNDS.light,
    // The other systems take the icon from the package.
    ...(process.platform === 'linux' && { icon: path.join(APP_DIR, 'resources/window-icon.png') }),
    webPreferences: { ...SAFE_PREFERENCES, preload: path.join(APP_DIR, 'out/preload/preload.cjs') },
  });
}
