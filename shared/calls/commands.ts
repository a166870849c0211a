import { type Tool, TOOL_NAMES, TOOLS } from './routes.ts';

export interface Command {
  label: string;
  /** Pressed with Ctrl, or with Cmd on macOS. */
  keys?: string;
  /** Pressed alone. */
  functionKey?: string;
}

const FIXED = {
  'new-deck': { label: 'New Deck', keys: 'N' },
  open: { label: 'Open…', keys: 'O' },
  'import-folder': { label: 'Import Folder…', keys: 'Shift+O' },
  save: { label: 'Save', keys: 'S' },
  'save-as': { label: 'Save As…', keys: 'Shift+S' },
  undo: { label: 'Undo', keys: 'Z' },
  redo: { label: 'Redo', keys: 'Shift+Z' },
  find: { label: 'Find', keys: 'F' },
  'own-window': { label: 'Open in Its Own Window' },
  palette: { label: 'Find Anything…', keys: 'K' },
  bin: { label: 'Bin' },
  'back-up': { label: 'Back Up…' },
  restore: { label: 'Restore a Backup…' },
  'export-all': { label: 'Export Everything…' },
  settings: { label: 'Settings…', keys: ',' },
  help: { label: 'Help', functionKey: 'F1' },
  shortcuts: { label: 'Keyboard Shortcuts', keys: '/' },
  about: { label: 'About Sideboard' },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof FIXED | `go-${Tool}`;

/** What the menus offer. A window carries a command out, and says which ones it can. */
export const COMMANDS = {
  ...FIXED,
  ...Object.fromEntries(
    TOOLS.map((tool, i) => [`go-${tool}`, { label: TOOL_NAMES[tool], keys: `${i + 1}` }]),
  ),
} as Record<CommandId, Command>;
