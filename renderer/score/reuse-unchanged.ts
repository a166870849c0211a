/**
 * Makes a function that gives its argument back, but with every part that equals the previous result's
 * replaced by that very part. Svelte compares by identity, so then only what changed is drawn again.
 */
export function reuseUnchanged<T>(): (next: T) => T {
  let last: unknown;
  return (next) => (last = reuse(last, next)) as T;
}

function reuse(old: unknown, next: unknown): unknown {
  if (old === next || !isObject(old) || !isObject(next)) return next;
  if (Array.isArray(old) && Array.isArray(next)) {
    const items = Array.from(next, (item, index) => reuse(old[index], item));
    return items.length === old.length && items.every((item, index) => item === old[index]) ? old : items;
  }
  if (Array.isArray(old) || Array.isArray(next)) return next;
  const entries = Object.entries(next).map(([key, part]) => [key, reuse(old[key], part)] as const);
  const isSame =
    entries.length === Object.keys(old).length &&
    entries.every(([key, part]) => key in old && part === old[key]);
  return isSame ? old : Object.fromEntries(entries);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
