// When a row goes while it has the keyboard's focus, the focus moves to its neighbour, not to the page.

const ROWS = 'li, tr, [role="row"], [data-row]';
const CONTROLS = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, [tabindex="0"]';
const SCREENS = 'dialog, main, body';

interface FocusedRow {
  row: Element;
  /** Which of its controls had the focus. */
  column: number;
  /** What it stood in, innermost first, with its place among the rows of each. A list may go with its last row. */
  around: { element: Element; position: number }[];
}

/** Returns a function that stops, as `$effect` expects. */
export function keepFocusInRows(): () => void {
  let focused: FocusedRow | undefined;
  /** A row that is scrolled out of a virtual list goes too, and has no neighbour to speak of. */
  let hasScrolled = false;

  const watcher = new MutationObserver(() => {
    // A row's menu has the focus until it has closed.
    if (!focused || focused.row.isConnected || isInMenu(document.activeElement)) return;
    watcher.disconnect();
    if (!hasScrolled && document.activeElement === document.body)
      neighbourOf(focused)?.focus({ preventScroll: true });
  });

  function onfocusin({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement) || isInMenu(target)) return;
    watcher.disconnect();
    focused = rowOf(target);
    if (focused) watcher.observe(document.body, { childList: true, subtree: true });
  }

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  addEventListener('focusin', onfocusin, options);
  addEventListener('scroll', () => (hasScrolled = true), options);
  for (const type of ['click', 'keydown']) addEventListener(type, () => (hasScrolled = false), options);
  return () => {
    listening.abort();
    watcher.disconnect();
  };
}

function rowOf(control: HTMLElement): FocusedRow | undefined {
  const row = control.closest(ROWS);
  if (!row) return undefined;
  const around = [];
  for (let element = row.parentElement; element && !element.matches(SCREENS); element = element.parentElement)
    around.push({ element, position: rowsIn(element).indexOf(row) });
  return { row, column: controlsIn(row).indexOf(control), around };
}

/** The same control of the row that took its place, or else of the one before. Failing that, the nearest control. */
function neighbourOf({ column, around }: FocusedRow): HTMLElement | undefined {
  for (const { element, position } of around.filter(({ element }) => element.isConnected)) {
    const rows = rowsIn(element);
    const row = rows.slice(position).find(hasOwnControl) ?? rows.findLast(hasOwnControl);
    const controls = controlsIn(row ?? element);
    const control = (row && controls[column]) ?? controls[0];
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

function isInMenu(element: Element | null): boolean {
  return Boolean(element?.closest('[role="menu"]'));
}
