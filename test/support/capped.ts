import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { PROJECT_DIR } from './files.ts';

/** A full disk sends no signal. */
const IGNORE_SIZE_SIGNAL = 'data:text/javascript,process.on("SIGXFSZ",()=>{})';

/** Runs the built command line with `--json`, in a process that the system holds to these `ulimit` settings. */
export function runCapped(caps, { dataDir }, ...args) {
  const script = `ulimit -c 0 ${caps} && exec "$@"`;
  const command = [
    process.execPath,
    '--import',
    IGNORE_SIZE_SIGNAL,
    path.join(PROJECT_DIR, 'out/main/cli.cjs'),
    ...args,
    '--json',
    '--data-dir',
    dataDir,
  ];
  const { status, signal, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (signal) throw new Error(`It broke its cap, and ended with ${signal}: ${stderr.slice(0, 400)}`);
  return { code: status, ...JSON.parse(stdout) };
}
