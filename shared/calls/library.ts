import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import { call } from './contract.ts';
import type { Route } from './routes.ts';

export interface LibraryItem {
  /** The name of its shelf, such as `decks`. */
  kind: string;
  id: string;
  title: string;
  /** A line about it, such as `24 expansions, 498 cards`. */
  detail: string;
  /** Where it opens. */
  route: Route;
  ownWindow: boolean;
}

export interface ShelfView {
  kind: string;
  title: string;
  items: LibraryItem[];
}

export interface ImportedItem extends LibraryItem {
  outcome: 'added' | 'updated' | 'unchanged';
}

export interface ImportReport {
  imported: ImportedItem[];
  problems: Problem[];
  cancelled: boolean;
}

export interface Written {
  written: string[];
  problems: Problem[];
}

const item = z.object({ kind: z.string(), id: z.string() });

export const libraryCalls = {
  'library:list': call(z.object({})).returns<ShelfView[]>(),
  /** Dropped files. The outcome arrives as a window or as an `import-report` event. */
  'library:open': call(z.object({ paths: z.array(z.string().min(1)) })).returns(),
  'library:choose': call(z.object({ what: z.enum(['files', 'folder']) })).returns(),
  /** Null if the user cancels the dialog. */
  'library:export': call(item).returns<Written | null>(),
  'library:remove': call(item).returns(),
  'library:restore': call(item).returns(),
};
