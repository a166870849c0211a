// What stands in the native menus. An item with an id is in the palette and on the shortcut sheet too.
import type { MenuItemConstructorOptions as Item } from 'electron';
import { type CommandId, COMMANDS } from '#shared/calls/commands.ts';
import { TOOLS } from '#shared/calls/routes.ts';
import type { Theme } from '#shared/calls/shell.ts';
import { pathParts } from '#shared/core/paths.ts';
import type { Preferences } from './preferences.ts';
import { clearRecentFiles, recentFiles } from './recent-files.ts';

export interface MenuActions {
  runCommand(id: CommandId, window: Electron.BaseWindow | undefined): void;
  openFile(file: string): void;
}

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const THEME_LABELS: Record<Theme, string> = { system: 'As the System', light: 'Light', dark: 'Dark' };
const QUIT: Item = { id: 'quit', role: 'quit', label: 'Quit Sideboard', accelerator: 'CmdOrCtrl+Q' };
const CLOSE: Item = { id: 'close', role: 'close', label: 'Close Window', accelerator: 'CmdOrCtrl+W' };
const ZOOM: Item[] = [
  { id: 'zoom-in', role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
  { id: 'zoom-out', role: 'zoomOut', accelerator: 'CmdOrCtrl+-' },
  { id: 'zoom-reset', role: 'resetZoom', accelerator: 'CmdOrCtrl+0' },
  { id: 'full-screen', role: 'togglefullscreen', accelerator: IS_MAC ? 'Ctrl+Cmd+F' : 'F11' },
];

export const CLIPBOARD_ITEMS: Item[] = [
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
];

export function menuTemplate(preferences: Preferences, actions: MenuActions): Item[] {
  const commands = (...ids: CommandId[]): Item[] => ids.map((id) => commandItem(id, actions));
  const menu = (label: string, ...groups: Item[][]): Item => ({
    label,
    submenu: groups.flatMap((group) => (group.length > 0 ? [SEPARATOR, ...group] : [])).slice(1),
  });
  const onMac = (items: Item[]): Item[] => (IS_MAC ? items : []);
  const elsewhere = (items: Item[]): Item[] => (IS_MAC ? [] : items);

  return [
    ...onMac([
      menu('Sideboard', commands('about', 'settings'), [{ role: 'hide' }, { role: 'hideOthers' }], [QUIT]),
    ]),
    menu(
      '&File',
      [...commands('new-deck', 'open'), recentMenu(preferences, actions), ...commands('import-folder')],
      commands('save', 'save-as'),
      commands('bin', 'back-up', 'restore', 'export-all'),
      elsewhere(commands('settings')),
      [CLOSE, ...elsewhere([QUIT])],
    ),
    menu('&Edit', commands('undo', 'redo'), CLIPBOARD_ITEMS, commands('find', 'palette')),
    menu('&View', commands(...TOOLS.map((tool) => `go-${tool}` as const), 'own-window'), [
      themeMenu(preferences),
      ...ZOOM,
    ]),
    ...onMac([{ role: 'windowMenu' }]),
    menu('&Help', commands('help', 'shortcuts'), elsewhere(commands('about'))),
  ];
}

function commandItem(id: CommandId, actions: MenuActions): Item {
  const { label, keys, functionKey } = COMMANDS[id];
  const accelerator = keys ? `CmdOrCtrl+${keys}` : functionKey;
  return {
    id,
    label,
    // Shown here, but heard by the page, which knows whether Ctrl+Z is meant for a text box.
    ...(accelerator && { accelerator, registerAccelerator: false }),
    click: (_item, window) => actions.runCommand(id, window),
  };
}

function recentMenu(preferences: Preferences, actions: MenuActions): Item {
  const files = recentFiles(preferences).map((file): Item => ({
    // A single ampersand would mark the next letter as a key.
    label: pathParts(file).slice(-2).join('/').replaceAll('&', '&&'),
    click: () => actions.openFile(file),
  }));
  const clear = {
    id: 'clear-recent',
    label: 'Clear Recent Files',
    click: () => clearRecentFiles(preferences),
  };
  return { label: 'Open Recent', submenu: [...files, SEPARATOR, { ...clear, enabled: files.length > 0 }] };
}

function themeMenu(preferences: Preferences): Item {
  return {
    label: 'Theme',
    submenu: (Object.keys(THEME_LABELS) as Theme[]).map((theme) => ({
      id: `theme-${theme}`,
      label: THEME_LABELS[theme],
      type: 'radio',
      checked: theme === (preferences.values.theme ?? 'system'),
      click: () => preferences.set({ theme }),
    })),
  };
}
