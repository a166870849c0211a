import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseLaunchArgs } from '#main/shell/argv.ts';

test('files are resolved, addresses decoded, and Chromium’s switches passed over', () => {
  const args = [
    '--no-sandbox',
    'a.dck',
    '--data-dir',
    '/library',
    pathToFileURL('/decks/Éowyn rides.dck').href,
    '--locale=de',
    '--',
    '-odd.dck',
  ];
  expect(parseLaunchArgs(args, '/home')).toEqual({
    paths: ['/home/a.dck', '/decks/Éowyn rides.dck', '/home/-odd.dck'].map((file) => path.resolve(file)),
    dataDir: '/library',
    locale: 'de',
  });
});

test('run from source, the app’s own folder is no file to open', () => {
  expect(parseLaunchArgs(['--inspect=0', '.', 'a.dck'], '/home', { isPackaged: false }).paths).toEqual([
    path.resolve('/home/a.dck'),
  ]);
});
