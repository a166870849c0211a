// A double-click does one thing. Its second click would land on whatever the first has moved under the pointer.

const CONTROLS =
  'button, a, label, summary, input[type="checkbox"], input[type="radio"], [role="option"], [role="menuitem"]';
/** Controls that are meant to be clicked again and again, or that turn over with each click. */
const REPEATING = '[data-repeats], [aria-pressed], [aria-expanded], [role="switch"], label, summary, input';

/** The control on which the current run of clicks began. */
let first: Element | null = null;

/** Listens before anything else does. Returns a function that stops, as `$effect` expects. */
export function guardSecondClicks(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('mousedown', onmousedown, options);
  addEventListener('click', (event) => isStray(event) && swallow(event), options);
  addEventListener('dblclick', ondblclick, options);
  addEventListener('keydown', onkeydown, options);
  return () => {
    listening.abort();
  };
}

/** A stray press would take the focus, select text or open a list. */
function onmousedown(event: MouseEvent): void {
  if (event.detail <= 1) first = controlOf(event);
  else if (isStray(event)) swallow(event);
}

function isStray(event: MouseEvent): boolean {
  if (event.detail <= 1) return false;
  const control = controlOf(event);
  // Text and canvases keep their double-clicks, unless the first click was on a control.
  if (first === null) return control !== null;
  // A label passes its click on to its input.
  if (first instanceof HTMLLabelElement && control !== null && first.control === control) return false;
  return !first.contains(control) || !first.matches(REPEATING);
}

/** It counts only on what both of its clicks were on. */
function ondblclick(event: MouseEvent): void {
  if (first && !first.contains(event.target as Node)) swallow(event);
}

/** The focus moves on when a row goes, so Enter held down on Remove would empty the list. */
function onkeydown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && controlOf(event)?.matches(REPEATING) === false) swallow(event);
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
