import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Licence } from '#shared/calls/shell.ts';
import { compareText } from '#shared/core/words.ts';
import { APP_DIR } from '../core/folders.ts';

const EMSCRIPTEN: Licence = {
  name: 'Emscripten',
  identifier: 'MIT',
  text: 'Its runtime, with parts of the musl C library, is compiled into libxslt-wasm. The authors of each hold its copyright, and give both under the MIT licence.',
};

/** Those that the build has listed beside each of its parts, and those of what it cannot see. */
export function shippedLicences(): Licence[] {
  const built = filesIn('out')
    .map((part) => path.join(part, 'licences.json'))
    .filter((file) => fs.existsSync(file))
    .flatMap((file) => JSON.parse(read(file)) as Licence[]);
  // These are compiled into libxslt-wasm.
  const inner = filesIn('resources/licences').map((file) => ({
    name: path.parse(file).name,
    identifier: 'MIT',
    text: read(file),
  }));
  const all: Licence[] = [...built, ...inner, EMSCRIPTEN, ...sqliteLicences(), electronLicence()];
  const distinct = new Map(all.map((licence) => [`${licence.name} ${licence.version ?? ''}`, licence]));
  return [...distinct.values()].sort((a, b) => compareText(a.name, b.name));
}

/** The one library that is not built in. Under npm it may lie outside our folder. */
function sqliteLicences(): Licence[] {
  const manifest = createRequire(path.join(APP_DIR, 'package.json')).resolve('better-sqlite3/package.json');
  const { version, license } = JSON.parse(read(manifest)) as { version: string; license: string };
  const text = read(path.join(path.dirname(manifest), 'LICENSE'));
  return [
    { name: 'better-sqlite3', version, identifier: license, text },
    { name: 'SQLite', identifier: 'Public domain', text: 'Its authors have put it in the public domain.' },
  ];
}

function electronLicence(): Licence {
  return {
    name: 'Electron',
    version: process.versions.electron,
    identifier: 'MIT',
    text: 'Its licence is in LICENSE.electron.txt, and those of Chromium, Node.js and their parts in LICENSES.chromium.html. Both are among the files of Sideboard’s package.',
  };
}

function filesIn(folder: string): string[] {
  return fs.readdirSync(path.join(APP_DIR, folder)).map((name) => path.join(APP_DIR, folder, name));
}

function read(file: string): string {
  return fs.readFileSync(file, 'utf8');
}
