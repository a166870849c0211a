import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeSafely } from '#main/core/files.ts';
import { scratchDir, writeFiles } from '#test/support/files.ts';

// Windows has no modes, and lets only an administrator link to a file.
test.skipIf(process.platform === 'win32')(
  'a file that is written again keeps its mode and the links to it, and has no litter beside it',
  async () => {
    const dir = scratchDir(onTestFinished);
    const [file] = writeFiles(dir, { 'a.dck': 'old' });
    fs.chmodSync(file, 0o600);
    fs.symlinkSync(file, path.join(dir, 'link.dck'));
    await writeSafely(path.join(dir, 'link.dck'), Buffer.from('new'));
    expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
    expect(fs.readdirSync(dir)).toEqual(['a.dck', 'link.dck']);
  },
);

test('a write clears away what a killed Sideboard left half written, and not what a living one is writing', async () => {
  const dir = scratchDir(onTestFinished);
  const partialOf = (pid) => `.sideboard-${pid}_0123abcd.partial`;
  writeFiles(dir, { [partialOf(spawnSync(process.execPath, ['-v']).pid)]: '', [partialOf(process.pid)]: '' });
  await writeSafely(path.join(dir, 'a.dck'), Buffer.from('new'));
  expect(fs.readdirSync(dir)).toEqual([partialOf(process.pid), 'a.dck']);
});
