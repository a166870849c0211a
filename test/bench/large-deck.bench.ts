import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../e2e/driver.ts';
import { writeFiles } from '../support/files.ts';
import { largeGame, runCli } from './large-game.ts';
import { mebibytesOf, report } from './measure.ts';

/** As long as the idle benchmark waits. By then, what was made while loading has been collected. */
const SETTLE_MS = 20_000;
const BARE_SETTLE_MS = 3000;
const SEARCHES = ['gal', 'mir val', 'type:creature cmc<=3', 'text:kor owned', 'format:modern rarity:rare'];

export default async function () {
  const { dir, file, dataDir, listed } = largeGame();
  const lots = listed
    .filter((_card, row) => row % 2 === 0)
    .map(({ id, name }) => `2,${name},${id},Near mint`);
  const lines = listed.slice(0, 25).map(({ name, set, number }) => `3 ${name} (${set}) ${number}`);
  const [collection, deck] = writeFiles(dir, {
    'lots.csv': ['Quantity,Name,Scryfall ID,Condition', ...lots].join('\n'),
    'Large.txt': lines.join('\n'),
  });
  runCli(dataDir, 'import', file);
  runCli(dataDir, 'collection', 'import', collection, '--name', 'Large', '--catalogue', 'magic');

  const bareWindow = {
    executable: process.execPath,
    args: [path.join(import.meta.dirname, 'bare-window.cjs')],
  };
  const bare = await memoryAfter(
    await launch({ dataDir: path.join(dir, 'bare'), build: bareWindow }),
    BARE_SETTLE_MS,
  );
  const ours = await memoryAfter(await launch({ dataDir, files: [deck] }), SETTLE_MS, async (app) => {
    const page = await app.window('Large');
    await page.getByText('100,000 printings').waitFor();
    for (const query of SEARCHES) {
      await page.getByRole('searchbox').fill(query);
      await page.keyboard.press('Enter');
    }
    await page.getByRole('heading', { name: 'Deck 80' }).waitFor();
  });
  const what = 'memory with a deck open, at 100,000 printings and 50,000 lots';
  report(what, ours.atRest, 'a bare window', bare.atRest, { atMost: 2.5, unit: 'MiB' });
  console.log(
    `  straight after the searches: ${ours.atOnce.toFixed(1)} MiB, ${(ours.atOnce / bare.atRest).toPrecision(3)} ×`,
  );
}

async function memoryAfter(app, settleMs, use) {
  try {
    await use?.(app);
    const atOnce = await mebibytesOf(app);
    await sleep(settleMs);
    const atRest = await mebibytesOf(app);
    return { atOnce, atRest };
  } finally {
    await app.quit();
  }
}
