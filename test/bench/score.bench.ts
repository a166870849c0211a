import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { putPlay } from '#main/score/play-store.ts';
import { statistics } from '#main/score/statistics.ts';
import { seededRandom } from '#shared/core/random.ts';
import { writeModule } from '#shared/score/write.ts';
import { MODULES } from '../../scripts/data/modules/index.ts';
import { launch } from '../e2e/driver.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { median, percentile, report } from './measure.ts';

const ROWS = 200;
const PLAYERS = 12;
const KEYSTROKES = 60;
const WARM_UPS = 5;

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  await keystrokes(dir);
  history(dir);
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
    await home.getByRole('button', { name: 'New game of Large' }).waitFor();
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
  const sheetId = await call('score:start', { moduleId: 'large', players: 1 });
  const edit = (change) => call('score:edit', { sheetId, edit: change });
  const add = (seat) => {
    const answers = {
      ...Array.from({ length: rows }, (_, row) =>
        row % 4 === 0 ? (row + seat) % 3 : String(1 + ((row * seat) % 9)),
      ),
    };
    return edit({
      kind: 'add-player',
      position: seat - 1,
      player: { seat, name: '', colour: seat, answers },
    });
  };
  await add(2);
  await edit({ kind: 'remove-player', seat: 1 });
  for (let seat = 1; seat <= players; seat++) if (seat !== 2) await add(seat);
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

function history(dir) {
  const [few, many] = [libraryOf(dir, 5000), libraryOf(dir, 50_000)];
  const filters = [{}, { game: 'catan' }, { playerId: '1' }, { game: 'catan', playerId: '1' }];
  const time = (store) => {
    const began = performance.now();
    for (const filter of filters) statistics(store, filter);
    return performance.now() - began;
  };
  const rounds = Array.from({ length: 7 }, () => [time(few), time(many)]);
  const [small, large] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  report('four views of statistics over 50,000 plays', large, 'over 5,000', small, { atMost: 15 });
  for (const store of [few, many]) store.close();
}

/** Plays of the twelve games, each among four of twenty players, stored as Finish stores them. */
function libraryOf(dir, count) {
  const store = openStore(path.join(dir, `plays-${count}.sqlite`));
  const random = seededRandom(1);
  const games = Object.entries(MODULES);
  store.write(() => {
    for (let play = 0; play < count; play++) {
      const [moduleId, module] = games[play % games.length];
      const first = random.below(20);
      const players = [1, 2, 3, 4].map((seat) => {
        const who = (first + 3 * seat) % 20;
        const answers = {
          ...module.controls.map(({ values }) =>
            values ? random.below(values.length) : String(random.below(9)),
          ),
        };
        return { seat, name: `Player ${who}`, colour: 1 + (who % 12), answers };
      });
      putPlay(
        store,
        { moduleId, module, players, expansions: [], playedAt: play * 3_600_000, notes: '', setup: '' },
        null,
      );
    }
  });
  return store;
}

/** The queries of a `Store` on the scores' tables. `Store` itself finds its migrations only when it is bundled. */
function openStore(file) {
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  db.exec(fs.readFileSync(path.join(PROJECT_DIR, 'main/store/migrations/005-score.sql'), 'utf8'));
  const prepared = {};
  const query =
    (method) =>
    (sql, ...values) =>
      (prepared[sql] ??= db.prepare(sql))[method](...values);
  return {
    get: query('get'),
    all: query('all'),
    run: query('run'),
    write: (change) => db.transaction(change)(),
    close: () => db.close(),
  };
}
