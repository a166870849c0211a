// A double-click does one thing. Its second click would land on whatever the first has moved under the pointer.

const CONTROLS =
  'button, a, label, summary, input[type="checkbox"], input[type="radio"], [role="option"], [role="menuitem"]';
/** Controls that are meant to be clicked again and again, or that turn over with each click. */
const REPEATING = '[data-repeats], [aria-pressed], [aria-expanded], [role="switch"], label, summary, input';

let first: Element | null = null;

/** Listens before anything else does, and swallows such a click. */
export function guardClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (event.detail <= 1) {
    // A label passes its click on to its input.
    if (!first?.contains(control) || !(first instanceof HTMLLabelElement)) first = control;
    return;
  }
  const isRepeat = first?.contains(control) === true && first.matches(REPEATING);
  const isLabelled = first instanceof HTMLLabelElement && first.control === control;
  // Text and canvases keep their double-clicks, unless the first click was on a control.
  if (isRepeat || isLabelled || (control === null && first === null)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** For the same reason, a double-click counts only on what both of its clicks were on. */
export function guardDoubleClick(event: MouseEvent): void {
  if (first && event.target instanceof Node && !first.contains(event.target))
    event.stopImmediatePropagation();
}
