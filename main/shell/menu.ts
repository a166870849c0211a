import { app, BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { type CommandId, COMMANDS } from '#shared/calls/commands.ts';
import { TOOLS } from '#shared/calls/routes.ts';
import type { Preferences, Theme } from './preferences.ts';
import type { Windows } from './windows.ts';

type Item = MenuItemConstructorOptions;

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const THEMES: Record<Theme, string> = { system: 'As the System', light: 'Light', dark: 'Dark' };

/** The native menus. They pass each command to the focused window, and grey out what it cannot do. */
export class AppMenu {
  readonly #windows: Windows;
  readonly #preferences: Preferences;
  readonly #menu: Menu;
  readonly #offered = new WeakMap<BrowserWindow, readonly string[]>();

  constructor(windows: Windows, preferences: Preferences) {
    this.#windows = windows;
    this.#preferences = preferences;
    this.#menu = Menu.buildFromTemplate(this.#template());
    Menu.setApplicationMenu(this.#menu);
    app.on('browser-window-focus', (_event, window) => this.#enableFor(window));
  }

  offer(window: BrowserWindow, ids: readonly string[]): void {
    this.#offered.set(window, ids);
    if (window === (BrowserWindow.getFocusedWindow() ?? window)) this.#enableFor(window);
  }

  #enableFor(window: BrowserWindow): void {
    for (const id of Object.keys(COMMANDS)) {
      const item = this.#menu.getMenuItemById(id);
      if (item) item.enabled = this.#offered.get(window)?.includes(id) ?? true;
    }
  }

  #template(): Item[] {
    const commands = (...ids: CommandId[]): Item[] => ids.map((id) => this.#commandItem(id));
    const file = [
      ...commands('new-deck', 'open', 'import-folder'),
      SEPARATOR,
      ...commands('save', 'save-as'),
    ];
    const clipboard: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];
    const zoom: Item[] = [
      { role: 'zoomIn' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
    ];
    return [
      ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [...file, SEPARATOR, { role: 'close' }, ...(IS_MAC ? [] : [{ role: 'quit' } as const])],
      },
      {
        label: '&Edit',
        submenu: [...commands('undo', 'redo'), SEPARATOR, ...clipboard, SEPARATOR, ...commands('find')],
      },
      {
        label: '&View',
        submenu: [
          ...commands(...TOOLS.map((tool) => `go-${tool}` as const), 'own-window'),
          SEPARATOR,
          {
            label: 'Theme',
            submenu: (Object.keys(THEMES) as Theme[]).map((theme) => this.#themeItem(theme)),
          },
          ...zoom,
        ],
      },
      ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
    ];
  }

  #commandItem(id: CommandId): Item {
    const { label, keys } = COMMANDS[id];
    return {
      id,
      label,
      // Shown here, but heard by the page, which knows whether Ctrl+Z is meant for a text box.
      ...(keys && { accelerator: `CmdOrCtrl+${keys}`, registerAccelerator: false }),
      click: (_item, window) => {
        this.#windows.send(window instanceof BrowserWindow ? window : this.#windows.showHome(), {
          type: 'command',
          id,
        });
      },
    };
  }

  #themeItem(theme: Theme): Item {
    return {
      id: `theme-${theme}`,
      label: THEMES[theme],
      type: 'radio',
      checked: theme === (this.#preferences.values.theme ?? 'system'),
      click: () => this.#preferences.set({ theme }),
    };
  }
}
