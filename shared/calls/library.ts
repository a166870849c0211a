import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import { call } from './contract.ts';
import type { Destination, Tool } from './routes.ts';

export interface LibraryItem extends Destination {
  /** Such as `decks`. */
  kind: string;
  id: string;
  title: string;
  /** A line about it, such as `24 expansions, 498 cards`. */
  detail: string;
}

export interface ItemsOfKind {
  kind: string;
  title: string;
  /** `canReset` marks a bundled item that is no longer the original. */
  items: (LibraryItem & { canReset: boolean })[];
}

export type ConflictChoice = 'ask' | 'keep-both' | 'replace';

export interface ImportedItem extends LibraryItem {
  outcome: 'added' | 'updated' | 'unchanged';
  /** What happened where the import met the user's edits. While undecided, nothing is changed. */
  conflict?: 'kept-both' | 'replaced' | 'undecided';
  /** Whether its screen opens behind the report, if it is all that was imported. */
  opensAtOnce?: boolean;
}

export interface ImportReport {
  imported: ImportedItem[];
  problems: Problem[];
  cancelled: boolean;
  /** What was imported, for doing it again once a conflict is decided. */
  paths?: string[];
}

export interface Written {
  written: string[];
  problems: Problem[];
}

/** A line of the palette. */
export interface Finding {
  title: string;
  /** Searched too, but it counts for less. */
  detail: string;
  /** What it is, such as `Card`, or a command's keys. */
  label: string;
  /** Whose icon it has. Null for a command. */
  tool: Tool | null;
  /** It was made from the query, as a roll of dice is, and so comes first whatever its words. */
  isAnswer?: boolean;
  action: Destination | { call: string; input: object };
}

const item = z.object({ kind: z.string(), id: z.string() });

export const libraryCalls = {
  'library:list': call(z.object({})).returns<ItemsOfKind[]>(),
  /** Dropped files. The outcome arrives as a window or as an `import-report` event. */
  'library:open': call(
    z.object({
      paths: z.array(z.string().min(1)),
      onConflict: z.enum(['ask', 'keep-both', 'replace']).default('ask'),
    }),
  ).returns(),
  'library:choose': call(z.object({ what: z.enum(['files', 'folder']) })).returns(),
  /** Null if the user cancels the dialog. */
  'library:export': call(item).returns<Written | null>(),
  'library:export-all': call(z.object({})).returns<Written | null>(),
  /** The library's items, for the palette to rank. */
  'library:findable': call(z.object({})).returns<Finding[]>(),
  /** The best of what the features find. The library's own items are not among them. */
  'library:find': call(z.object({ query: z.string() })).returns<Finding[]>(),
  'library:remove': call(item).returns(),
  'library:restore': call(item).returns(),
  /** Makes a bundled item the original again. */
  'library:reset': call(item).returns(),
};
