import path from 'node:path';
import { launch } from '../e2e/driver.ts';
import { PROJECT_DIR, writeFiles } from '../support/files.ts';
import { largeGame, runCli } from './large-game.ts';
import { GOALS, timeLaunch } from './launch.bench.ts';
import { median, percentile, report } from './measure.ts';

const FRAME_MS = 1000 / 60;
const LAUNCHES = 4;
const LOTS = 50_000;
/** A quick typist's pause, which lets the window come to rest as it would. */
const PAUSE_MS = 60;

export default async function () {
  const { dir, file, dataDir, listed } = largeGame();
  runCli(dataDir, 'import', file);
  await timeLaunches(dataDir, path.join(dir, 'small'));

  const lines = listed
    .slice(0, 60)
    .map(({ name, set, number }) => `1 ${name} (${set.toUpperCase()}) ${number}`);
  const lots = listed.slice(0, LOTS).map(({ name, set, number }) => `1,${name},${set},${number}`);
  const [deck, collection] = writeFiles(dir, {
    'Large.txt': `Deck\n${lines.join('\n')}\n`,
    'Owned.csv': `Owned,Name,Set code,Collector number\n${lots.join('\n')}\n`,
  });
  runCli(dataDir, 'collection', 'import', collection, '--catalogue', 'magic', '--name', 'Binder');

  const names = [listed[500].name, listed[9000].name].map((name) => name.toLowerCase());
  const app = await launch({ dataDir, files: [deck] });
  try {
    const page = await app.window('Large');
    await page.getByText('100,000 printings').waitFor();
    await app.resize(page, 1280, 800);
    // Its indexes are built between frames, while the user looks at the deck.
    await page.waitForTimeout(3000);
    await timeKeystrokes(page, [
      ...names,
      'c:red t:creature mv<=3',
      'al bor',
      'o:dra OR r:rare',
      'galadrial',
    ]);
    await timePalette(app, page, [names[0], 'aragorn', 'zzq']);
  } finally {
    await app.quit();
  }
}

async function timeLaunches(large, small) {
  const times = { large: [], small: [] };
  for (let round = 0; round <= LAUNCHES; round++) {
    times.large.push(await timeLaunch([PROJECT_DIR], large, GOALS.home));
    times.small.push(await timeLaunch([PROJECT_DIR], small, GOALS.home));
  }
  const typical = (name) => median(times[name].slice(1));
  report('launch with 100,000 printings', typical('large'), 'a launch without', typical('small'), {
    atMost: 1.1,
  });
}

async function timeKeystrokes(page, queries) {
  await page.evaluate(watchKeys);
  for (const view of ['list', 'grid']) {
    if (view === 'grid') await page.getByRole('button', { name: 'Show as a grid' }).click();
    const times = [];
    for (const query of queries) {
      await page.getByRole('searchbox').fill('');
      for (const key of query) {
        await page.waitForTimeout(PAUSE_MS);
        await page.keyboard.press(key);
        times.push(await page.evaluate(() => window.painted));
      }
    }
    const what = `keystroke to painted ${view}, 95th percentile of ${times.length} (median ${median(times).toFixed(1)} ms)`;
    report(what, percentile(times, 0.95), 'a frame', FRAME_MS, { atMost: 2 });
  }
}

/** The longest that a timer in main is kept waiting, from the key that opens the palette on. */
async function timePalette(app, page, queries) {
  await app.electron.evaluate(() => {
    let last = performance.now();
    globalThis.waits = [];
    setInterval(() => {
      globalThis.waits.push(performance.now() - last);
      last = performance.now();
    }, 1);
  });
  await page.keyboard.press('ControlOrMeta+K');
  const field = page.getByRole('combobox', { name: 'Find anything' });
  await field.waitFor();
  for (const query of queries) {
    await field.fill('');
    await field.pressSequentially(query, { delay: PAUSE_MS });
  }
  const waits = await app.electron.evaluate(() => globalThis.waits);
  report('the longest that a keystroke in Ctrl+K blocks main', Math.max(...waits), 'a frame', FRAME_MS, {
    atMost: 2,
  });
}

/** From the key event's own time stamp until the frame that follows its handling has been painted. */
function watchKeys() {
  let pressedAt;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
  addEventListener('input', () => {
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - pressedAt);
        port2.postMessage(null);
      }),
    );
  });
}
