// Counts the packages of a GGP repository's checkout whose boards work in the app. The project holds none of them.
import path from 'node:path';
import { launch } from '../e2e/driver.ts';
import { boardOf, importQuietly, statusOf } from '../e2e/play.ts';
import { scratchDir } from '../support/files.ts';

const CHECKOUT = process.env.SIDEBOARD_GGP_REPOSITORY;

export default async function () {
  if (!CHECKOUT)
    return console.log('  Skipped: set SIDEBOARD_GGP_REPOSITORY to a checkout of a GGP repository.');
  const app = await launch({ dataDir: scratchDir((remove) => process.on('exit', remove)) });
  try {
    const home = await app.home();
    const bundled = (await call(home, 'play:packages')).map(({ id }) => id);
    await importQuietly(home, path.resolve(CHECKOUT));
    const ids = (await call(home, 'play:packages')).map(({ id }) => id).filter((id) => !bundled.includes(id));
    const results = [];
    for (const id of ids) results.push({ id, ...(await tryBoard(home, id)) });

    console.log(`  packages imported: ${ids.length}`);
    for (const test of ['draws', 'has its pictures', 'attaches', 'plays a move by clicks']) {
      const tried = results.filter((result) => test in result);
      const failed = tried.filter((result) => !result[test]).map(({ id }) => id);
      console.log(
        `  ${test}: ${tried.length - failed.length} of ${tried.length}${failed.length > 0 ? `, not ${failed.join(', ')}` : ''}`,
      );
    }
  } finally {
    await app.quit();
  }
}

async function call(page, name, input = {}) {
  const reply = JSON.parse(
    await page.evaluate((args) => window.sideboard.call(...args), [name, JSON.stringify(input)]),
  );
  if (!reply.ok) throw new Error(reply.problems[0].message);
  return reply.value;
}

async function tryBoard(home, packageId) {
  const { resources, roles } = (await call(home, 'play:package', { packageId })).editions.at(-1);
  if (!resources.stylesheet) return {};
  const settings = { seats: roles.map(() => 'person'), thinkingSeconds: 1 };
  const matchId = await call(home, 'play:start', { packageId, settings });
  await call(home, 'shell:show', {
    route: { tool: 'play', path: ['matches', `${matchId}`] },
    ownWindow: false,
  });
  await home.waitForURL(`**/${matchId}`);
  const state = await home.locator('[data-board]:not([data-board="drawing"])').getAttribute('data-board');
  if (state === 'automatic') return { draws: false };

  const drawn = await boardOf(home)
    .locator('#sideboard-mat')
    .evaluate(async (mat) => {
      const pictures = await Promise.allSettled(
        [...mat.querySelectorAll('img[src]')].map((image) => image.decode()),
      );
      return {
        draws: mat.clientHeight > 0,
        'has its pictures': pictures.every(({ status }) => status === 'fulfilled'),
      };
    });
  if (!resources.user_interface) return drawn;
  const attaches = state === 'attached';
  return { ...drawn, attaches, 'plays a move by clicks': attaches && (await playsByClicks(home, matchId)) };
}

/** Clicks cells until one answers, then any target of its move, then the button that confirms a selection. */
async function playsByClicks(home, matchId) {
  const progress = async () => {
    const { turn, awaited } = await call(home, 'play:match', { matchId });
    return `${turn} ${awaited}`;
  };
  const before = await progress();
  const board = boardOf(home);
  const click = async (target) => {
    if ((await target.count()) === 0) return;
    await target.first().click({ force: true });
    await home.waitForTimeout(300);
  };
  // Some scripts mark no cell as legal, or do it their own way.
  const marked = await board.locator('[data-legal], .cell[style*="223, 193, 132"]').all();
  for (const cell of marked.length > 0 ? marked : await board.locator('.cell').all()) {
    for (const step of [
      cell,
      board.locator('[data-target]'),
      statusOf(home).locator('~ button', { hasText: 'Play ' }),
    ]) {
      await click(step);
      if ((await progress()) !== before) return true;
    }
  }
  return false;
}
