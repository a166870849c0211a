// npm run bench [-- NAME...] runs the `*.bench.ts` files in this folder. docs/benchmarks.md has the method.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { pathToFileURL } from 'node:url';

const only = process.argv.slice(2);
console.log(`Electron ${process.versions.electron}, ${os.availableParallelism()} × ${os.cpus()[0].model}`);

for (const file of fs.readdirSync(import.meta.dirname).filter((name) => name.endsWith('.bench.ts'))) {
  const [name] = file.split('.');
  if (only.length > 0 && !only.includes(name)) continue;
  console.log(`\n${name}`);
  // Each in a process of its own, so that none is timed while another's garbage is collected.
  const script = `await (await import('${pathToFileURL(`${import.meta.dirname}/${file}`).href}')).default()`;
  const { status } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
