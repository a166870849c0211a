import type { Written } from '#shared/calls/library.ts';
import { fileName } from '#shared/core/paths.ts';
import type { Problem } from '#shared/core/problem.ts';

import { listed } from '#shared/core/words.ts';

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 15_000;
const MOST_SHOWN = 3;

export interface Notice {
  text?: string;
  /** A notice with problems stays until it is dismissed. */
  problems?: Problem[];
  undo?: () => unknown;
}

let notices = $state.raw<Notice[]>([]);

export function shownNotices(): Notice[] {
  return notices;
}

export function notify(notice: Notice): void {
  const others = notices.filter((other) => other.undo || JSON.stringify(other) !== JSON.stringify(notice));
  notices = [...others, notice].slice(-MOST_SHOWN);
  if (!notice.problems?.length)
    setTimeout(() => dismiss(notice), notice.undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS);
}

/** Says what was written, and what the format could not hold. Null means that the user cancelled. */
export function notifyWritten(verb: string, result: Written | null): void {
  if (result)
    notify({ text: `${verb} ${listed(result.written.map(fileName), 2)}.`, problems: result.problems });
}

export function dismiss(notice: Notice): void {
  notices = notices.filter((other) => other !== notice);
}
