import path from 'node:path';

/** These lie beside this file, as source and when built. */
export function programFile(name: 'rules-host' | 'rules-worker'): string {
  return path.join(import.meta.dirname, name + path.extname(import.meta.filename));
}
