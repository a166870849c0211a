/**
 * Enter runs down a column and on to the top of the next; with Shift, it runs back. In a text box the
 * up and down arrows do the same. Tab needs no help to run along a row.
 */
export function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { target, currentTarget: table, key } = event;
  if (!(target instanceof HTMLElement) || !target.matches('input, select') || target.closest('[popover]'))
    return;
  const arrow = target.matches('td input:not([type])') ? { ArrowDown: 1, ArrowUp: -1 }[key] : undefined;
  const step = key === 'Enter' && !event.isComposing ? (event.shiftKey ? -1 : 1) : arrow;
  const cell = target.closest<HTMLElement>('[data-column]');
  if (!step || !cell) return;
  event.preventDefault();

  const cellsOf = (column: number): HTMLElement[] => [
    ...table.querySelectorAll<HTMLElement>(`td[data-column="${column}"]`),
  ];
  const column = Number(cell.dataset.column);
  const cells = cellsOf(column);
  const next = cells[cells.indexOf(cell) + step] ?? cellsOf(column + step).at(step > 0 ? 0 : -1);
  const field =
    next?.querySelector<HTMLElement>('input:checked') ?? next?.querySelector<HTMLElement>('input, select');
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}
