import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appEnv, ROOT_FLAGS } from '../e2e/driver.ts';
import { PROJECT_DIR, scratchDir } from '../support/files.ts';
import { median, report } from './measure.ts';

const ROUNDS = 3;
/** Past the check and the backup that follow a start. */
const SETTLE_MS = 20_000;
const WATCH_MS = 10_000;
const TICK_MS = 10;

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const [bare, ours] = [[], []];
  await idle(PROJECT_DIR, path.join(dir, 'library'), 5000, 0);
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(await idle(path.join(import.meta.dirname, 'bare-window.cjs'), path.join(dir, 'bare')));
    ours.push(await idle(PROJECT_DIR, path.join(dir, 'library')));
  }
  const typical = (runs, key) => median(runs.map((run) => run[key]));
  report('idle memory', typical(ours, 'mib'), 'a bare window', typical(bare, 'mib'), {
    atMost: 1.5,
    unit: 'MiB',
  });
  console.log(
    `  processor time in ${WATCH_MS / 1000} idle seconds: ${typical(ours, 'ms')} ms; a bare window, ${typical(bare, 'ms')} ms`,
  );
}

async function idle(app, dataDir, settleMs = SETTLE_MS, watchMs = WATCH_MS) {
  const child = spawn(process.execPath, [app, ...ROOT_FLAGS], { env: appEnv(dataDir), stdio: 'ignore' });
  await sleep(settleMs);
  const family = familyOf(child.pid);
  const total = (measure) => family.reduce((all, pid) => all + measure(pid), 0);
  const before = total(ticksOf);
  await sleep(watchMs);
  const figures = { ms: (total(ticksOf) - before) * TICK_MS, mib: total(pssOf) / 1024 };
  child.kill();
  await once(child, 'exit');
  return figures;
}

/** The fields of /proc/PID/stat after the name: state, parent and so on. */
function statOf(pid) {
  try {
    return fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
  } catch {
    return [];
  }
}

function familyOf(pid) {
  const children = fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name) && statOf(name)[1] === pid);
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

function ticksOf(pid) {
  const [user, system] = statOf(pid).slice(11);
  return user + system;
}

function pssOf(pid) {
  return Number(/^Pss:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
}
