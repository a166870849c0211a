/** A name for one visit to a field. All that is typed during it is one step of Undo. */
export function newRun(): string {
  return crypto.randomUUID();
}
