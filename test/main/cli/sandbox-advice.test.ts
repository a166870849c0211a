import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sandboxAdvice } from '#main/cli/sandbox-advice.ts';
import { scratchDir, writeFiles } from '#test/support/files.ts';

test('where user namespaces are denied, the cure names this Electron’s own helper', () => {
  const dir = scratchDir(onTestFinished);
  const setting = 'sys/kernel/apparmor_restrict_unprivileged_userns';
  const [helper] = writeFiles(dir, { 'my electron/chrome-sandbox': '', [setting]: '0\n' });
  const advice = () => sandboxAdvice(path.join(dir, 'my electron/electron'), path.join(dir, 'sys'));
  expect(advice()).toBeNull();
  writeFiles(dir, { [setting]: '1\n' });
  expect(advice()).toContain(`sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`);
});
