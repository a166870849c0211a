// Makes a deb of dist/linux-unpacked with Debian's own dpkg-deb, since electron-builder would download its tools.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { desktopEntry, MIME_PACKAGE } from '../main/desktop/entry.ts';
import project from '../package.json' with { type: 'json' };
import { LIBRARIES } from './setup/system-packages.mjs';

const HOME = '/opt/Sideboard';
const dist = path.resolve(import.meta.dirname, '../dist');
const stage = path.join(dist, 'deb');
const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();

function place(file: string): string {
  fs.mkdirSync(path.dirname(path.join(stage, file)), { recursive: true });
  return path.join(stage, file);
}

fs.rmSync(stage, { recursive: true, force: true });
fs.cpSync(path.join(dist, 'linux-unpacked'), place(HOME), { recursive: true, verbatimSymlinks: true });
fs.symlinkSync(`${HOME}/sideboard`, place('usr/bin/sideboard'));
fs.copyFileSync(
  path.join(dist, '../resources/icon.svg'),
  place('usr/share/icons/hicolor/scalable/apps/sideboard.svg'),
);
fs.writeFileSync(place('usr/share/applications/sideboard.desktop'), desktopEntry([`${HOME}/sideboard-app`]));
fs.writeFileSync(place('usr/share/mime/packages/sideboard.xml'), MIME_PACKAGE);
execFileSync('chmod', ['-R', 'u=rwX,go=rX', stage]);
// Then Chromium's sandbox starts also where user namespaces are denied, as on Ubuntu 24.04.
fs.chmodSync(place(`${HOME}/chrome-sandbox`), 0o4755);

const depends = LIBRARIES.map((name) => (name.startsWith('lib') ? `${name}t64 | ${name}` : name));
fs.writeFileSync(
  place('DEBIAN/control'),
  `Package: sideboard
Version: ${project.version}
Architecture: ${architecture}
Maintainer: ${project.author}
Installed-Size: ${parseInt(execFileSync('du', ['-sk', stage], { encoding: 'utf8' }), 10)}
Depends: ${[...depends, 'shared-mime-info', 'desktop-file-utils'].join(', ')}
Section: games
Priority: optional
Description: ${project.description}
`,
);

const deb = path.join(dist, `sideboard-${project.version}-linux-${architecture}.deb`);
execFileSync('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z3', '--build', stage, deb], {
  stdio: 'inherit',
});
fs.rmSync(stage, { recursive: true });
