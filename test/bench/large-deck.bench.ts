import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../e2e/driver.ts';
import { writeFiles } from '../support/files.ts';
import { largeGame, runCli } from './large-game.ts';
import { mebibytesOf, report } from './measure.ts';

const SETTLE_MS = 4000;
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
    () => undefined,
  );
  const ours = await memoryAfter(await launch({ dataDir, files: [deck] }), async (app) => {
    const page = await app.window('Large');
    await page.getByText('100,000 printings').waitFor();
    for (const query of SEARCHES) {
      await page.getByRole('searchbox').fill(query);
      await page.keyboard.press('Enter');
    }
    await page.getByRole('heading', { name: 'Deck 80' }).waitFor();
  });
  report('memory with a deck open, at 100,000 printings and 50,000 lots', ours, 'a bare window', bare, {
    atMost: 2.5,
    unit: 'MiB',
  });
}

async function memoryAfter(app, use) {
  try {
    await use(app);
    await sleep(SETTLE_MS);
    return await mebibytesOf(app);
  } finally {
    await app.quit();
  }
}
