import { app, BrowserWindow, Menu, type MenuItem } from 'electron';
import { COMMANDS } from '#shared/calls/commands.ts';
import type { MenuEntry } from '#shared/calls/shell.ts';
import { CLIPBOARD_ITEMS, type MenuActions, menuTemplate } from './menu-template.ts';
import type { Preferences } from './preferences.ts';
import type { Windows } from './windows.ts';

/** The native menus. They pass each command to the focused window, and grey out what it cannot do. */
export class AppMenu {
  readonly #offered = new WeakMap<BrowserWindow, readonly string[]>();
  #menu: Menu;

  constructor(windows: Windows, preferences: Preferences, openFile: MenuActions['openFile']) {
    const build = (): Menu => {
      const menu = Menu.buildFromTemplate(
        menuTemplate(preferences, {
          openFile,
          runCommand: (id, window) =>
            windows.send(window instanceof BrowserWindow ? window : windows.showHome(), {
              type: 'command',
              id,
            }),
        }),
      );
      Menu.setApplicationMenu(menu);
      return menu;
    };
    this.#menu = build();
    preferences.onChange(({ theme, recentFiles }) => {
      if (!theme && !recentFiles) return;
      this.#menu = build();
      this.#enableFor(BrowserWindow.getFocusedWindow());
    });
    app.on('browser-window-focus', (_event, window) => this.#enableFor(window));
    for (const window of BrowserWindow.getAllWindows()) addTextMenu(window);
    app.on('browser-window-created', (_event, window) => addTextMenu(window));
  }

  offer(window: BrowserWindow, ids: readonly string[]): void {
    this.#offered.set(window, ids);
    if (window === (BrowserWindow.getFocusedWindow() ?? window)) this.#enableFor(window);
  }

  entriesFor(window: BrowserWindow | null): MenuEntry[] {
    this.#enableFor(window);
    const entriesIn = ({ label, submenu }: MenuItem): MenuEntry[] =>
      (submenu?.items ?? []).flatMap((item) => {
        if (!item.id) return entriesIn(item);
        const { id, accelerator, enabled } = item;
        return {
          id,
          label: item.label,
          menu: label.replace('&', ''),
          keys: accelerator ?? null,
          isEnabled: enabled,
        };
      });
    return this.#menu.items.flatMap(entriesIn);
  }

  click(id: string, window: BrowserWindow | null): void {
    const click = this.#menu.getMenuItemById(id)?.click as ((...args: unknown[]) => void) | undefined;
    click?.(undefined, window, window?.webContents);
  }

  #enableFor(window: BrowserWindow | null): void {
    const offered = window && this.#offered.get(window);
    for (const id of Object.keys(COMMANDS)) {
      const item = this.#menu.getMenuItemById(id);
      if (item) item.enabled = offered?.includes(id) ?? true;
    }
  }
}

function addTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD_ITEMS : [{ role: 'copy' }]).popup({ window });
  });
}
