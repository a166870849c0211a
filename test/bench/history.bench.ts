import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appEnv, goTo, launch } from '../e2e/driver.ts';
import { gameNightsCsv } from '../e2e/game-nights.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { median, report } from './measure.ts';

const PLAYS = 50_000;
const ROUNDS = 7;
/** A filter's label, the choice in it, and what that asks of main. */
const VIEWS = {
  'all plays': ['Place', null, {}],
  'a year': ['Dates', '2025', { from: '2025-01-01', to: '2025-12-31' }],
  'a game': ['Game', 'Scythe', { game: 'scythe' }],
  'a player': ['Player', 'Red', { players: ['1'] }],
  'a place': ['Place', 'Home', { location: 'Home' }],
};

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const dataDir = path.join(dir, 'library');
  const files = writeFiles(dir, { 'plays.csv': gameNightsCsv(PLAYS, 3650) });
  execFileSync('node', [path.join(PROJECT_DIR, 'bin/sideboard.mjs'), 'import', ...files], {
    env: appEnv(dataDir),
  });

  const app = await launch({ dataDir });
  try {
    const home = await app.home();
    await home.locator('main').waitFor();
    const frame = median(await home.evaluate(frameLengths));
    const inFrames = (what, ms) => report(what, ms, 'a frame', frame, { atMost: 3 });
    const time = (name, input) => home.evaluate(timeCall, [name, input]);
    const longestBlock = async (work) => {
      await app.electron.evaluate(watchMain);
      await work();
      return app.electron.evaluate(() => globalThis.stopWatching());
    };

    let loading;
    await time('history:games', {});
    const block = await longestBlock(async () => (loading = await time('history:choices', {})));
    inFrames(`main’s longest block while the plays are first read, for ${Math.round(loading)} ms`, block);
    await goTo(home, 'History');
    await home.getByRole('list', { name: 'Plays of December 2025' }).waitFor();

    await home.getByRole('radio', { name: 'Statistics' }).click();
    await home.getByText('Most played').waitFor();
    for (const [name, [label, choice, filter]] of Object.entries(VIEWS)) {
      const select = await home.getByLabel(label, { exact: true }).elementHandle();
      const [answered, drawn] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        if (choice === null) await select.evaluate(timeChoice, 'Home');
        drawn.push(await select.evaluate(timeChoice, choice));
        if (choice !== null) await select.evaluate(timeChoice, null);
        await sleep(50);
        answered.push(await time('history:statistics', filter));
      }
      inFrames(`statistics of ${name}, worked out`, median(answered));
      console.log(
        `    and on the screen: ${median(drawn).toFixed(0)} ms, ${(median(drawn) / frame).toFixed(1)} frames`,
      );
    }

    await app.answerDialogs(path.join(dir, 'out.csv'));
    let exporting;
    const exportBlock = await longestBlock(async () => (exporting = await time('history:export', {})));
    inFrames(`main’s longest block during an export of all, for ${Math.round(exporting)} ms`, exportBlock);

    await home.getByRole('radio', { name: 'Players' }).click();
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const logAndLook = async () => {
        await time('history:save', { play: { game: { title: 'Azul' }, date: '2020-01-02' } });
        await time('history:statistics', {});
      };
      times.push(await longestBlock(logAndLook));
    }
    inFrames('main’s longest block from logging a play to its new statistics', median(times));
  } finally {
    await app.quit();
  }
}

/** Runs in the page, like the next two. */
async function frameLengths() {
  const starts = [];
  while (starts.length < 60) starts.push(await new Promise(requestAnimationFrame));
  return starts.slice(1).map((start, index) => start - starts[index]);
}

/** From the choice in a filter, or its first one, to the end of the frame that has the new figures. */
async function timeChoice(select, label) {
  await new Promise((resolve) => setTimeout(resolve, 100));
  const figures = document.querySelector('.statistics');
  const isShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(figures, { childList: true, subtree: true, characterData: true });
  });
  const began = performance.now();
  select.selectedIndex = label === null ? 0 : [...select.options].findIndex(({ text }) => text === label);
  select.dispatchEvent(new Event('change', { bubbles: true }));
  await isShown;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

async function timeCall([name, input]) {
  const began = performance.now();
  const reply = JSON.parse(await window.sideboard.call(name, JSON.stringify(input)));
  if (!reply.ok) throw new Error(reply.problems[0].message);
  return performance.now() - began;
}

/** Runs in main. The longest gap between the ticks of a timer is the longest that it was busy. */
function watchMain() {
  let [last, longest] = [performance.now(), 0];
  const tick = () => ([last, longest] = [performance.now(), Math.max(longest, performance.now() - last)]);
  const timer = setInterval(tick, 1);
  globalThis.stopWatching = () => {
    clearInterval(timer);
    tick();
    return longest;
  };
}
