// When a row goes while it has the keyboard's focus, the focus moves to its neighbour, not to the page.

const ROWS = 'li, tr, [role="row"], [data-row]';
const CONTROLS = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, [tabindex="0"]';

interface FocusedRow {
  /** A list may keep the row and fill it anew, so this is what tells that it has gone. */
  control: Element;
  /** Its place in the row, and the first word of its label. */
  column: number;
  verb: string;
  /** A row that is scrolled out of a virtual list goes too, and has no neighbour to speak of. */
  isOutOfSight?: boolean;
  /** What it stood in, innermost first, with its place among the rows of each. A list may go with its last row. */
  around: { element: Element; position: number }[];
}

/** Returns a function that stops, as `$effect` expects. */
export function keepFocusInRows(): () => void {
  /** For the page and each dialog above it, since a row may go by way of a dialog that it opened. */
  const focusedIn = new WeakMap<Element, FocusedRow | undefined>();

  function noteFocus(): void {
    const control = document.activeElement;
    // A row's menu only borrows the focus.
    if (control instanceof HTMLElement && !control.closest('[role="menu"]'))
      focusedIn.set(control.closest('dialog') ?? document.body, rowOf(control));
  }

  function noteScrolling({ target }: Event): void {
    const focused = focusedIn.get(topLayer());
    if (!focused || !(target instanceof Element) || !target.contains(focused.control)) return;
    const frame = target.getBoundingClientRect();
    const { top, bottom } = focused.control.getBoundingClientRect();
    focused.isOutOfSight = bottom < frame.top || top > frame.bottom;
  }

  function mendFocus(): void {
    if (document.activeElement !== document.body) return;
    const layer = topLayer();
    const focused = focusedIn.get(layer);
    if (!focused || focused.control.isConnected) return;
    focusedIn.delete(layer);
    if (focused.isOutOfSight) return;
    // What has come in the row's place may want the focus for itself.
    setTimeout(() => {
      if (document.activeElement === document.body) neighbourOf(focused)?.focus({ preventScroll: true });
    });
  }

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of ['focusin', 'click']) addEventListener(type, noteFocus, options);
  addEventListener('scroll', noteScrolling, options);
  const watcher = new MutationObserver(mendFocus);
  watcher.observe(document.body, { childList: true, subtree: true });
  return () => {
    listening.abort();
    watcher.disconnect();
  };
}

function topLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

function verbOf({ ariaLabel, textContent }: Element): string {
  return (ariaLabel ?? textContent).trim().split(' ', 1)[0] ?? '';
}

function rowOf(control: HTMLElement): FocusedRow | undefined {
  const row = control.closest(ROWS);
  if (!row) return undefined;
  const around = [];
  let element = row.parentElement;
  while (element && !element.matches('dialog, main, body')) {
    around.push({ element, position: rowsIn(element).indexOf(row) });
    element = element.parentElement;
  }
  return { control, column: controlsIn(row).indexOf(control), verb: verbOf(control), around };
}

/** The same control of the row that took its place, or else of the one before. Failing that, the nearest control. */
function neighbourOf({ column, verb, around }: FocusedRow): HTMLElement | undefined {
  for (const { element, position } of around.filter(({ element }) => element.isConnected)) {
    const rows = rowsIn(element);
    const row = rows.slice(position).find(hasOwnControl) ?? rows.findLast(hasOwnControl);
    const controls = controlsIn(row ?? element);
    // Rows need not all have the same controls.
    const alike = controls.filter((control) => verbOf(control) === verb);
    const inColumn = controls[column];
    const same = inColumn && alike.includes(inColumn) ? inColumn : (alike[0] ?? inColumn);
    const control = (row && same) ?? controls[0];
    if (control) return control;
  }
  return undefined;
}

function rowsIn(list: Element): Element[] {
  return [...list.querySelectorAll(ROWS)];
}

/** A row may have nothing to focus, or only wrap another. */
function hasOwnControl(row: Element): boolean {
  return row.matches(CONTROLS) || row.querySelector(CONTROLS)?.closest(ROWS) === row;
}

function controlsIn(element: Element): HTMLElement[] {
  const inside = [...element.querySelectorAll<HTMLElement>(CONTROLS)];
  return element instanceof HTMLElement && element.matches(CONTROLS) ? [element, ...inside] : inside;
}
