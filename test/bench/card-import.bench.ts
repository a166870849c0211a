import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { JSONParser } from '@streamparser/json';
import { writeFiles } from '../support/files.ts';
import { CLI, largeGame, PRINTINGS } from './large-game.ts';
import { report } from './measure.ts';

const TELL_PEAK = "process.on('exit', () => console.error(process.resourceUsage().maxRSS));";

export default async function () {
  const { dir, file, dataDir } = largeGame({ withShops: true });
  const [hook] = writeFiles(dir, { 'peak.cjs': TELL_PEAK });

  let began = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--require', hook, CLI, 'import', file, '--data-dir', dataDir],
    { encoding: 'utf8' },
  );
  const own = performance.now() - began;
  if (status !== 0 || !/^\d+\s*$/.test(stderr)) throw new Error(`The import failed: ${stdout}${stderr}`);

  began = performance.now();
  let entries = 0;
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false });
  parser.onValue = () => entries++;
  for await (const chunk of fs.createReadStream(file)) parser.write(chunk);
  const bare = performance.now() - began;
  if (entries !== PRINTINGS) throw new Error(`The bare parse found ${entries} entries`);

  const what = `importing ${Math.round(fs.statSync(file).size / 1e6)} MB of 100,000 printings`;
  report(what, own, 'a bare streaming parse', bare, { atMost: 3 });
  report('its peak memory', Number(stderr.trim().split('\n').at(-1)) / 1024, '1 GiB', 1024, {
    atMost: 1,
    unit: 'MiB',
  });
}
