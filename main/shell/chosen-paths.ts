// A window may name only the files that the user has chosen, dropped or opened. Its word alone is not enough.
import path from 'node:path';
import { refuse } from '../core/refusal.ts';

const chosen = new Set<string>();

export function noteChosen(paths: readonly string[]): void {
  for (const file of paths) chosen.add(path.resolve(file));
}

/** `alsoAllowed` are paths that main itself has shown to the window, such as the recent files. */
export function requireChosen(paths: readonly string[], alsoAllowed: readonly string[]): void {
  const other = paths.find((file) => !chosen.has(path.resolve(file)) && !alsoAllowed.includes(file));
  if (other !== undefined) refuse('not-chosen', 'Choose or drop this file again to open it.', other);
}
