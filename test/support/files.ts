import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const PROJECT_DIR = path.resolve(import.meta.dirname, '../..');

/** A new folder. `onEnd` is given the function that removes it, such as Vitest's `onTestFinished`. */
export function scratchDir(onEnd) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'sideboard-')));
  onEnd(() => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

/** Writes files by their relative paths, and returns their absolute paths. */
export function writeFiles(dir, files) {
  return Object.entries(files).map(([name, content]) => {
    const file = path.join(dir, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  });
}

export function fixture(name) {
  return fs.readFileSync(path.join(PROJECT_DIR, 'test/fixtures', name));
}

/** Text or bytes as a reader takes them. */
export function source(content, file = 'sample') {
  return { file, bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content };
}

export function textOf(bytes) {
  return new TextDecoder().decode(bytes);
}

/** Problems in short: `error bad-xml:3`. */
export function codes({ problems }) {
  return problems.map(({ severity, code, line }) => `${severity} ${code}${line ? `:${line}` : ''}`);
}
