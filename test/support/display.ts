// Gives a test file a virtual display of its own, so that files which open windows can run side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';

if (process.env.SIDEBOARD_OWN_DISPLAYS) {
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  afterAll(() => void server.kill());
}
