#!/usr/bin/env node
// Hands over to Electron's own Node, which runs a command or opens the app.
import fs from 'node:fs';
import path from 'node:path';
import { exitWith, projectDir, run, SetupError } from '../scripts/setup/processes.mjs';
import { ensureRuntime } from '../scripts/setup/runtime.mjs';

exitWith(() => {
  const cli = path.join(projectDir, 'out/main/cli.cjs');
  if (!fs.existsSync(cli)) throw new SetupError('Sideboard is not built yet. Run: npm run build');
  return run(ensureRuntime({ isHurried: true }).executable, [cli, ...process.argv.slice(2)], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
});
