import * as z from 'zod';
import { call } from './contract.ts';
import { TOOLS } from './routes.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

/** An item of the native menus. */
export interface MenuEntry {
  id: string;
  label: string;
  /** The menu or submenu that it stands in. */
  menu: string;
  /** As Electron writes them: `CmdOrCtrl+K`. */
  keys: string | null;
  isEnabled: boolean;
}

/** Of a library or font that Sideboard ships. */
export interface Licence {
  name: string;
  version?: string;
  /** Such as `MIT`. */
  identifier?: string;
  /** Missing if its makers ship none. */
  text?: string;
}

export interface About {
  version: string;
  electron: string;
  licences: Licence[];
}

const route = z.object({ tool: z.enum(TOOLS), path: z.array(z.string()) });

export const shellCalls = {
  /** The page is listening, so main can send the events that it has held back. */
  'shell:ready': call(z.object({})).returns(),
  'shell:show': call(z.object({ route, ownWindow: z.boolean() })).returns(),
  /** Opens the manual's window at a page, such as `docs/guide/start.md#find-anything`. */
  'shell:show-help': call(z.object({ address: z.string() })).returns(),
  /** The home window says where it is, to start there next time. */
  'shell:navigated': call(z.object({ route })).returns(),
  /** The commands that this window can carry out now, for enabling the menus. */
  'shell:commands': call(z.object({ ids: z.array(z.string()) })).returns(),
  'shell:menu': call(z.object({})).returns<MenuEntry[]>(),
  'shell:click-menu': call(z.object({ id: z.string() })).returns(),
  /** Newest first, and only those that are still there. */
  'shell:recent-files': call(z.object({})).returns<string[]>(),
  'shell:theme': call(z.object({})).returns<Theme>(),
  'shell:set-theme': call(z.object({ theme: z.enum(THEMES) })).returns(),
  'shell:show-data-folder': call(z.object({})).returns(),
  'shell:about': call(z.object({})).returns<About>(),
  'shell:copy-text': call(z.object({ text: z.string() })).returns(),
  'shell:clipboard-text': call(z.object({})).returns<string>(),
  'shell:full-screen': call(z.object({ on: z.boolean() })).returns(),
  'shell:cancel-job': call(z.object({ id: z.int() })).returns(),
};
