// A click where no text can be selected leaves an unseen caret, and so does a field that goes. In every frame, Chromium then
// walks through the whole page for a place to put it.

/** Returns a function that stops, as `$effect` expects. */
export function dropStrayCarets(): () => void {
  function drop(): void {
    if (document.activeElement?.matches('input:read-write, textarea')) return;
    const selection = getSelection();
    if (selection?.type === 'None') selection.removeAllRanges();
  }
  document.addEventListener('selectionchange', drop);
  return () => document.removeEventListener('selectionchange', drop);
}
