import path from 'node:path';
import { writeModule } from '#shared/score/write.ts';
import { launch } from '../e2e/driver.ts';
import { scratchDir, writeFiles } from '../support/files.ts';
import { median, percentile, report } from './measure.ts';

const ROWS = 200;
const PLAYERS = 12;
const KEYSTROKES = 60;
const WARM_UPS = 5;

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  await keystrokes(dir);
}

/** A quarter each of segments, points, counts with a product, and counts with an award by rank. */
function largeModule() {
  const module = { info: { name: 'Large' }, controls: [], calcs: [] };
  for (let row = 0; row < ROWS; row++) {
    const [title, kind] = [`Row ${row}`, row % 4];
    if (kind === 0)
      module.controls.push({ type: 'seg', title, values: ['0', '1-3', '4+'], points: [-1, 1, 2] });
    else if (kind === 1) module.controls.push({ type: 'textbox', title });
    else module.controls.push({ type: 'textboxVar', title, varname: title, addAlso: kind === 3 });
    if (kind === 2) module.calcs.push({ type: 'multiplyAdd', title, var1: [title], operand: 3 });
    if (kind === 3) module.calcs.push({ type: 'rank', var1: [title], points: [5, 2], ties: 'share' });
  }
  return module;
}

async function keystrokes(dir) {
  const files = writeFiles(dir, { 'large.plist': writeModule(largeModule()) });
  const app = await launch({ dataDir: path.join(dir, 'library'), files });
  try {
    const home = await app.home();
    await home
      .getByRole('dialog')
      .getByRole('button', { name: /^Large/ })
      .click();
    await home.getByRole('button', { name: 'New sheet for Large' }).waitFor();
    await home.evaluate(addFullSheet, [PLAYERS, ROWS]);
    await home.getByRole('button', { name: /^Large/ }).click();
    const cell = home.locator('[aria-label="Row 3, Player 1"]');
    await cell.focus();

    const frame = median(await home.evaluate(frameLengths));
    const times = [];
    for (let stroke = 0; stroke < WARM_UPS + KEYSTROKES; stroke++) {
      await home.evaluate(watchKeystroke);
      await home.keyboard.press(stroke % 2 === 0 ? '7' : 'Backspace');
      times.push(await home.evaluate(() => window.keystroke));
    }
    const measured = times.slice(WARM_UPS);
    const what = `keystroke to new totals, ${PLAYERS} players and ${ROWS} rows`;
    report(`${what}, median`, median(measured), 'a frame', frame, { atMost: 2 });
    report(`${what}, 95th percentile`, percentile(measured, 0.95), 'a frame', frame, { atMost: 2 });
  } finally {
    await app.quit();
  }
}

/** Runs in the page, like the next two. Every cell gets an answer. */
async function addFullSheet([players, rows]) {
  const call = async (name, input) =>
    JSON.parse(await window.sideboard.call(name, JSON.stringify(input))).value;
  const sheetId = await call('score:start', { moduleId: 'large', players });
  for (let cell = 0; cell < players * rows; cell++) {
    const [seat, control] = [1 + (cell % players), Math.floor(cell / players)];
    const answer = control % 4 === 0 ? (control + seat) % 3 : String(1 + ((control * seat) % 9));
    await call('score:edit', { sheetId, edit: { kind: 'answer', seat, control, answer }, run: 'filling' });
  }
}

async function frameLengths() {
  const starts = [];
  while (starts.length < 60) starts.push(await new Promise(requestAnimationFrame));
  return starts.slice(1).map((start, index) => start - starts[index]);
}

/** From the key event's own time stamp to just after the frame that shows another total. Keys come 120 ms apart. */
async function watchKeystroke() {
  await new Promise((resolve) => setTimeout(resolve, 120));
  const total = document.querySelector('output');
  const before = total.textContent;
  window.keystroke = new Promise((resolve) => {
    const look = (pressed) =>
      requestAnimationFrame(() => {
        if (total.textContent === before) return look(pressed);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - pressed);
        return port2.postMessage(null);
      });
    addEventListener('keydown', ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
  });
}
