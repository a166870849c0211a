// When a row goes while it has the keyboard's focus, the focus moves to its neighbour, not to the page.

const ROWS = 'li, tr, [role="row"], [data-row]';
const CONTROLS = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, [tabindex="0"]';

let watcher: MutationObserver | undefined;

export function keepFocusInRows({ target }: FocusEvent): void {
  watcher?.disconnect();
  const row = target instanceof Element ? target.closest(ROWS) : null;
  // A virtual list wraps each of its rows.
  const list = row?.parentElement?.closest(':has(> :nth-child(2))');
  if (!row || !list) return;
  const position = rowsIn(list).indexOf(row);
  const column = controlsIn(row).indexOf(target as HTMLElement);
  let hasScrolled = false;
  addEventListener('wheel', () => (hasScrolled = true), { once: true, passive: true });

  watcher = new MutationObserver(() => {
    if (row.isConnected) return;
    watcher?.disconnect();
    // Or it has only been scrolled out of a virtual list.
    if (hasScrolled || document.activeElement !== document.body) return;
    const rows = rowsIn(list);
    const controls = controlsIn(rows[position] ?? rows.at(-1));
    (controls[column] ?? controls[0])?.focus({ preventScroll: true });
  });
  watcher.observe(list, { childList: true, subtree: true });
}

function rowsIn(list: Element): Element[] {
  return [...list.querySelectorAll(ROWS)].filter(
    (row) => row.querySelector(CONTROLS) ?? row.matches(CONTROLS),
  );
}

function controlsIn(row: Element | undefined): HTMLElement[] {
  if (row instanceof HTMLElement && row.matches(CONTROLS))
    return [row, ...row.querySelectorAll<HTMLElement>(CONTROLS)];
  return [...(row?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}
