// electron-builder calls this on each packed app, so that a package which lacks a part fails the build.
import fs from 'node:fs';
import path from 'node:path';
import { listPackage } from '@electron/asar';
import { Arch } from 'electron-builder';

const NEEDED = [
  'out/main/app.cjs',
  'out/main/cli.cjs',
  'out/main/licences.json',
  'out/renderer/licences.json',
  'out/guest/licences.json',
  'out/phone/licences.json',
  'resources/licences/libxslt.txt',
  'out/preload/preload.cjs',
  'out/renderer/index.html',
  'out/guest/index.html',
  'out/phone/index.html',
  'data/README.md',
  'node_modules/better-sqlite3/LICENSE',
];

/**
 * @param {import('electron-builder').AfterPackContext} context
 * @returns {void}
 */
export default function checkPackage({ appOutDir, arch, electronPlatformName, packager }) {
  const archive = path.join(packager.getResourcesDir(appOutDir), 'app.asar');
  const sqlite = `node_modules/better-sqlite3/prebuilds/${electronPlatformName}-${Arch[arch]}.node`;
  const packed = new Set(
    listPackage(archive, { isPack: false }).map((name) => name.replaceAll('\\', '/').slice(1)),
  );
  const missing = NEEDED.filter((name) => !packed.has(name));
  if (!fs.existsSync(path.join(`${archive}.unpacked`, sqlite))) missing.push(sqlite);
  if (packed.has('test')) throw new Error(`The package in ${appOutDir} holds the project's sources.`);
  if (missing.length > 0) throw new Error(`The package in ${appOutDir} lacks ${missing.join(', ')}.`);
}
