// Edits, saves and imports and is killed in the middle of it. It prints each step's number before the step, and `done` after it.
// The moment is counted, not timed: a step is a row of statements, commits and changes to files.
import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { openContext } from '#main/core/context.ts';
import { FEATURES } from '#main/features.ts';
import { actAsWindow } from '#test/support/window.ts';
import { STEPS } from './steps.ts';

const [dir, first, share] = process.argv.slice(2);
const context = await openContext(FEATURES, {
  dataDir: path.join(dir, 'library'),
  locale: 'en',
  localeIsGiven: false,
});
const { call } = actAsWindow(context);

let [moments, fatal] = [0, Infinity];

function passMoment() {
  if (++moments >= fatal) process.kill(process.pid, 'SIGKILL');
}

/** There is a moment before each call of the function, and one after. */
function countMoments(owner, name) {
  const original = owner[name];
  owner[name] = function (...args) {
    passMoment();
    const result = original.apply(this, args);
    if (result instanceof Promise) return result.finally(passMoment);
    passMoment();
    return result;
  };
}

countMoments(Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1')), 'run');
countMoments(fs.promises, 'writeFile');
countMoments(fs, 'renameSync');

const [rehearsal, last] = [Number(first) + STEPS.length, Number(first) + 2 * STEPS.length];
let momentsOfStep;
for (let n = Number(first); ; n++) {
  fs.writeSync(1, `${n}\n`);
  moments = 0;
  if (n === last) fatal = Math.ceil(share * momentsOfStep);
  await STEPS[n % STEPS.length].take({ call, dir }, n);
  if (n === rehearsal) momentsOfStep = moments;
  if (n === last) process.kill(process.pid, 'SIGKILL');
  fs.writeSync(1, 'done\n');
}
