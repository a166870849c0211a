import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { grouped } from '#shared/core/words.ts';
import { entryBox } from '../e2e/collection.ts';
import { appEnv, goTo, launch, press } from '../e2e/driver.ts';
import { writeLargeScryfall } from '../main/cards/game-samples.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { median, percentile, report } from './measure.ts';

const PRINTINGS = 100_000;
const FEW_LOTS = 5000;
const MANY_LOTS = 50_000;
const LAUNCHES = 5;
/** Between reaching a button and pressing it. */
const HOVER_MS = 150;
const CLICKS = 21;
const FRAME_MS = 1000 / 60;
const NAMES = ['galdor mir', 'korlin x2'];
const SEARCHES = ['galdor', 'mir val', 'rarity:rare type:creature', 'box 17', 'kor OR lin'];

export default async function () {
  const dataDir = fillLibrary(scratchDir((remove) => process.on('exit', remove)));
  const openings = [];
  for (let round = 1; round <= LAUNCHES; round++) {
    const app = await launch({ dataDir });
    try {
      const home = await app.home();
      await app.resize(home, 1280, 800);
      // The first screen comes to rest, as it has by the time that someone reaches for the rail.
      await home.waitForTimeout(1000);
      if (await home.getByRole('heading', { name: 'lots' }).count()) throw new Error('It is open already');
      const button = home.getByRole('navigation').getByRole('button', { name: 'Collection' });
      await button.hover();
      await home.waitForTimeout(HOVER_MS);
      openings.push(await button.evaluate(timeOpening, `${grouped(MANY_LOTS)} cards`));
      if (round === LAUNCHES) {
        reportOpenings(openings);
        await timeUse(home);
      }
      // The window comes back where it was.
      await goTo(home, 'Games');
      await entryBox(home).waitFor({ state: 'detached' });
    } finally {
      await app.quit();
    }
  }
}

function reportOpenings(openings) {
  const typical = (figure) => median(openings.map((opening) => opening[figure]));
  inFrames('opening 50,000 lots, to painted rows and counts', typical('rows'), 15);
  console.log(
    `  the search, the sets and the sum paid follow at ${typical('whole').toFixed(0)} ms; the longest gap between frames until then is ${typical('longestGap').toFixed(0)} ms`,
  );
}

function inFrames(what, ms, atMost) {
  report(what, ms, 'a frame', FRAME_MS, { atMost });
}

/** Every lot is of another printing, which is the most that a list can have. The larger is used last. */
function fillLibrary(dir) {
  const dataDir = path.join(dir, 'library');
  const cli = (...args) =>
    execFileSync(process.execPath, [path.join(PROJECT_DIR, 'out/main/cli.cjs'), ...args], {
      env: { ...appEnv(dataDir), ELECTRON_RUN_AS_NODE: '1' },
    });
  const cards = writeLargeScryfall(path.join(dir, 'cards.json'), PRINTINGS);
  cli('import', path.join(dir, 'cards.json'));
  for (const lots of [FEW_LOTS, MANY_LOTS]) {
    const rows = cards
      .filter((_card, row) => row % (PRINTINGS / lots) === 0)
      .map(
        ({ id, name, set, number }, row) => `2,${name},${set},${number},${id},Near mint,Box ${row % 40},0.25`,
      );
    const [file] = writeFiles(dir, {
      'lots.csv': ['Quantity,Name,Set code,Number,Scryfall ID,Condition,Binder,Paid', ...rows].join('\n'),
    });
    cli('collection', 'import', file, '--name', `${lots} lots`, '--catalogue', 'magic');
  }
  return dataDir;
}

async function timeUse(home) {
  await home.evaluate(watchInput);
  const many = await timeClicks(home);
  for (const view of ['list', 'grid']) {
    const times = await timeTyping(home, home.getByRole('searchbox'), SEARCHES);
    inFrames(`keystroke to painted ${view}, 95th percentile of ${times.length}`, percentile(times, 0.95), 2);
    await press(home, 'Show as a grid');
  }
  const entering = await timeTyping(home, entryBox(home), NAMES);
  console.log(
    `  a key in Add a card: ${median(entering).toFixed(0)} ms as a rule, and ${Math.max(...entering).toFixed(0)} ms at most`,
  );

  await press(home, `${FEW_LOTS} lots`);
  await home.getByRole('heading', { level: 1, name: `${FEW_LOTS} lots` }).waitFor();
  const few = await timeClicks(home);
  for (const [figure, what] of Object.entries({ click: 'a + click', undo: 'its undo' })) {
    inFrames(`${what} at 50,000 lots`, many[figure], 2);
    report(`${what} at 50,000 lots`, many[figure], '5,000 lots', few[figure], { atMost: 1.5 });
  }
}

async function timeClicks(home) {
  await entryBox(home).waitFor();
  await home.locator('main header').getByText(' paid').waitFor();
  await home.waitForTimeout(2000);
  const times = { click: [], undo: [] };
  for (let round = 0; round < CLICKS; round++) {
    const plus = home.getByRole('button', { name: 'one more' }).nth(round % 8);
    const actions = { click: () => plus.click(), undo: () => home.keyboard.press('ControlOrMeta+Z') };
    for (const [figure, act] of Object.entries(actions)) {
      await home.evaluate(() => window.awaitCount());
      await act();
      times[figure].push(await home.evaluate(() => window.painted));
      await home.waitForTimeout(40);
    }
  }
  return { click: median(times.click), undo: median(times.undo) };
}

async function timeTyping(home, box, texts) {
  const times = [];
  for (const text of texts) {
    for (const key of text) {
      await home.waitForTimeout(60);
      await box.press(key);
      times.push(await home.evaluate(() => window.painted));
    }
    await box.fill('');
  }
  return times;
}

/** Runs in the page: from the press of the rail's button to the frames that show the first rows, and everything. */
async function timeOpening(button, size) {
  const frame = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const began = await frame();
  button.click();
  const times = { longestGap: 0 };
  for (let last = began; times.whole === undefined;) {
    const heading = document.querySelector('main header')?.textContent ?? '';
    const hasRows =
      heading.includes(size) &&
      document.querySelector('[role="spinbutton"]')?.checkVisibility({ visibilityProperty: true });
    const isWhole = heading.includes('paid') && document.querySelector('[aria-label="Sets"]');
    const now = await frame();
    if (hasRows) times.rows ??= now - began;
    if (hasRows && isWhole) times.whole = now - began;
    times.longestGap = Math.max(times.longestGap, now - last);
    last = now;
    if (now - began > 60_000) throw new Error(`The collection never showed ${size}`);
  }
  return times;
}

/** Runs in the page: `painted` is from an event's own time stamp until the frame with its outcome has been painted. */
function watchInput() {
  let pressedAt;
  for (const type of ['keydown', 'click'])
    addEventListener(type, (event) => (pressedAt = event.timeStamp), true);
  const afterPaint = (resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - pressedAt);
      port2.postMessage(null);
    });
  addEventListener('input', () => (window.painted = new Promise(afterPaint)));
  window.awaitCount = () => {
    window.painted = new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        afterPaint(resolve);
      });
      watcher.observe(document.querySelector('main'), { subtree: true, attributeFilter: ['aria-valuenow'] });
    });
  };
}
