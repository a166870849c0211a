import { untrack } from 'svelte';
import type { Written } from '#shared/calls/library.ts';
import { fileName } from '#shared/core/paths.ts';
import type { Problem } from '#shared/core/problem.ts';
import { listed } from '#shared/core/words.ts';

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 15_000;
const MOST_SHOWN = 2;
/** A notice this new was given for the screen that is being opened. */
const JUST_GIVEN_MS = 250;

export interface Notice {
  text?: string;
  /** A notice with problems stays until it is dismissed, its cause is mended or its screen is left. */
  problems?: Problem[];
  undo?: () => unknown;
  /** The call that failed, or the document that was changed. A later notice about the same takes its place. */
  about?: string;
  /** For what concerns the whole app, and so stays when the screen is left. */
  isGeneral?: boolean;
}

const given = new WeakMap<Notice, { at: number; dialog: string | undefined }>();
let dialogs = $state.raw<string[]>([]);
let notices = $state.raw<Notice[]>([]);

/** While the component lives, new notices are shown in this dialog. */
export function holdNotices(dialog: string): void {
  $effect(() => {
    dialogs = [...untrack(() => dialogs), dialog];
    return () => queueMicrotask(() => (dialogs = dialogs.filter((other) => other !== dialog)));
  });
}

/** Those of a dialog, or those of the window, which takes over the notices of a dialog that has closed. */
export function noticesIn(dialog: string | undefined): Notice[] {
  return notices.filter((notice) => dialogs.find((open) => open === given.get(notice)?.dialog) === dialog);
}

export function notify(notice: Notice): void {
  const isReplaced = (other: Notice): boolean =>
    notice.about
      ? other.about === notice.about
      : !other.undo && JSON.stringify(other) === JSON.stringify(notice);
  const others = untrack(() => notices).filter((other) => !isReplaced(other));
  given.set(notice, { at: performance.now(), dialog: untrack(() => dialogs.at(-1)) });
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

/** A call has succeeded, so what it failed on before has been mended. */
export function dismissAbout(about: string): void {
  for (const notice of notices) if (notice.about === about) dismiss(notice);
}

/** Problems stay behind with their screen. What can be undone stays, since removing something often leaves its screen. */
export function leaveScreen(): void {
  const isStale = (notice: Notice): boolean =>
    performance.now() - (given.get(notice)?.at ?? 0) > JUST_GIVEN_MS;
  for (const notice of untrack(() => notices))
    if (!notice.isGeneral && !notice.undo && isStale(notice)) dismiss(notice);
}
