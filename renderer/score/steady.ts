/**
 * Makes a function that gives its argument back, but with every part that equals the previous result's
 * replaced by that very part. Svelte compares by identity, so then only what changed is drawn again.
 */
export function steady<T>(): (next: T) => T {
  let last: unknown;
  return (next) => (last = reuse(last, next)) as T;
}

function reuse(old: unknown, next: unknown): unknown {
  if (old === next || !isObject(old) || !isObject(next) || Array.isArray(old) !== Array.isArray(next))
    return next;
  const keys = Object.keys(next);
  const parts = keys.map((key) => reuse(old[key], next[key]));
  const isSame =
    keys.length === Object.keys(old).length && keys.every((key, i) => key in old && parts[i] === old[key]);
  if (isSame) return old;
  return Array.isArray(next) ? parts : Object.fromEntries(keys.map((key, i) => [key, parts[i]]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
