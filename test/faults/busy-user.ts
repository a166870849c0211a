// Edits, saves and imports until it is killed. It prints each step's number before the step, and `done` after it.
import fs from 'node:fs';
import path from 'node:path';
import { openContext } from '#main/core/context.ts';
import { FEATURES } from '#main/features.ts';
import { actAsWindow } from '#test/support/window.ts';
import { STEPS } from './steps.ts';

const [dir, first] = process.argv.slice(2);
const context = await openContext(FEATURES, {
  dataDir: path.join(dir, 'library'),
  locale: 'en',
  localeIsGiven: false,
});
const { call } = actAsWindow(context);

for (let n = Number(first); ; n++) {
  fs.writeSync(1, `${n}\n`);
  await STEPS[n % STEPS.length].take({ call, dir }, n);
  fs.writeSync(1, 'done\n');
}
