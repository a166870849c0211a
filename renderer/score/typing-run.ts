import { newRun } from '../core/typing.ts';

let run = newRun();
addEventListener('focusin', () => (run = newRun()));

/** Names this visit to the text box that has the focus, so that what is typed there is one step of Undo. */
export function typingRun(): string | undefined {
  const isTyping = document.activeElement?.matches('textarea, input:not([type="checkbox"], [type="radio"])');
  return isTyping ? run : undefined;
}
