import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { appEnv, goTo, launch } from '../e2e/driver.ts';
import { gameNightsCsv } from '../e2e/game-nights.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { median, report } from './measure.ts';

const PLAYS = 50_000;
const ROUNDS = 9;
/** A filter's label, and the choice in it. */
const VIEWS = {
  'a year': ['Dates', '2025'],
  'a game': ['Game', 'Scythe'],
  'a player': ['Player', 'Red'],
  'a place': ['Place', 'Home'],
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
    const unfiltered = [];
    for (const [name, [label, choice]] of Object.entries(VIEWS)) {
      const filter = await home.getByLabel(label, { exact: true }).elementHandle();
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        times.push(await filter.evaluate(timeChoice, choice));
        unfiltered.push(await filter.evaluate(timeChoice, null));
      }
      inFrames(`statistics of ${name}`, median(times));
    }
    inFrames('statistics of all plays', median(unfiltered));

    await app.answerDialogs(path.join(dir, 'out.csv'));
    inFrames(
      'main’s longest block during an export of all',
      await longestBlock(() => time('history:export', {})),
    );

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

/** From the choice in a filter, or its first one, until the new figures are laid out. */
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
  figures.getBoundingClientRect();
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
