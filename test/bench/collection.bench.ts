import path from 'node:path';
import { grouped } from '#shared/core/words.ts';
import { newCollection, previewFile } from '../e2e/collection.ts';
import { goTo, launch } from '../e2e/driver.ts';
import { scratchDir, writeFiles } from '../support/files.ts';
import { lotrCards } from '../support/samples.ts';
import { median, report } from './measure.ts';

const ROUNDS = 3;
const [SMALL, LARGE] = [10_000, 100_000];

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const app = await launch({ dataDir: path.join(dir, 'library') });
  try {
    const home = await app.home();
    await goTo(home, 'Collection');
    const runs = { [SMALL]: [], [LARGE]: [] };
    for (let round = 1; round <= ROUNDS; round++) {
      for (const rows of [SMALL, LARGE]) {
        await newCollection(home, `${rows} rows, round ${round}`);
        const dialog = await previewFile(app, home, writeFiles(dir, { 'cards.csv': sheetOf(rows) })[0]);
        const button = dialog.getByRole('button', { name: 'Import', exact: true });
        runs[rows].push(await button.evaluate(timeImport, `${grouped(2 * rows)} copies`));
      }
    }
    const typical = (rows, figure) => median(runs[rows].map((run) => run[figure]));
    report('importing 100,000 rows', typical(LARGE, 'ms'), '10,000 rows', typical(SMALL, 'ms'), {
      atMost: 15,
    });
    report(
      'longest gap between frames meanwhile',
      typical(LARGE, 'longestGap'),
      'a usual frame',
      typical(LARGE, 'usualGap'),
      { atMost: 6 },
    );
  } finally {
    await app.quit();
  }
}

/** Each row is two copies in a lot of its own, so that nothing merges. Cards go by id, by set and number, and by Lackey's id. */
function sheetOf(rows) {
  const { printings } = lotrCards();
  const lines = Array.from({ length: rows }, (_, row) => {
    const { id, lackeyId, set, rarity, number, title } = printings[row % printings.length];
    const spellings = [`${id},,`, `,${set},${rarity}${number}`, `${lackeyId || id},,`];
    return `2,${spellings[(row + Math.floor(row / printings.length)) % 3]},"${title.replaceAll('"', '""')}",${row % 7 ? '' : 'yes'},Near mint,Box ${row % 40},Lot ${row}`;
  });
  return ['Qty,ID,Set,Number,Name,Foil,Condition,Location,Note', ...lines].join('\r\n');
}

/** Runs in the page: from the press of the button to the frame after the page's heading shows every copy. */
async function timeImport(button, size) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  const began = await frame();
  button.click();
  const gaps = [];
  let last = began;
  for (let isShown = false, isPainted = false; !isPainted;) {
    const now = await frame();
    gaps.push(now - last);
    last = now;
    isPainted = isShown;
    isShown = document.querySelector('main header').textContent.includes(size);
    if (now - began > 120_000) throw new Error(`The collection never showed ${size}`);
  }
  gaps.sort((a, b) => a - b);
  return { ms: last - began, longestGap: gaps.at(-1), usualGap: gaps[gaps.length >> 1] };
}
