// npm run bench [-- NAME...] runs the `*.bench.ts` files in this folder. docs/benchmarks.md has the method.
import fs from 'node:fs';
import os from 'node:os';

const only = process.argv.slice(2);
console.log(`Electron ${process.versions.electron}, ${os.availableParallelism()} × ${os.cpus()[0].model}`);

for (const file of fs.readdirSync(import.meta.dirname).filter((name) => name.endsWith('.bench.ts'))) {
  const [name] = file.split('.');
  if (only.length > 0 && !only.includes(name)) continue;
  console.log(`\n${name}`);
  await (await import(`./${file}`)).default();
}
