import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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

/** As on Windows, where a virus scanner holds the file for so many tries. */
function heldFile(tries) {
  const dir = scratchDir(onTestFinished);
  const [file] = writeFiles(dir, { 'a.dck': 'old' });
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const { renameSync } = fs;
  const rename = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (tries-- > 0) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
    renameSync(from, to);
  });
  onTestFinished(() => [platform, rename].forEach((spy) => spy.mockRestore()));
  return { dir, file };
}

test('on Windows, a save waits for a file that is held for a moment', async () => {
  const { file } = heldFile(2);
  await writeSafely(file, Buffer.from('new'));
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});

test('on Windows, a file that stays held is left as it was, and the cause is named', async () => {
  const { dir, file } = heldFile(Infinity);
  await expect(writeSafely(file, Buffer.from('new'))).rejects.toThrow('another program is using it');
  expect([fs.readFileSync(file, 'utf8'), fs.readdirSync(dir)]).toEqual(['old', ['a.dck']]);
});
