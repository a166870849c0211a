import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appEnv, ROOT_FLAGS } from '../e2e/driver.ts';
import { gameNights } from '../main/games/logs.ts';
import { fixture, PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { median, report } from './measure.ts';

const LAUNCHES = 11;
const WARM_UPS = 2;
const DECKS = 5000;
const GAMES = 1000;
const PLAYS = 1500;

// Each of these runs in the page, and returns when its goal has been reached.
export const GOALS = {
  bare: async (until) => until(() => document.querySelector('h1')),
  home: async (until) => until(() => document.querySelector('main li button[title]')),
  deck: async (until) => until(() => document.querySelector('[aria-label="Free Peoples"] li')),
};

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const [deck] = writeFiles(dir, { 'Rangers.dck': fixture('rangers.dck') });
  const library = path.join(dir, 'library');
  const shelf = Array.from({ length: DECKS }, (_, n) => [`shelf/Deck ${n}.dck`, fixture('rangers.dck')]);
  writeFiles(dir, {
    ...Object.fromEntries(shelf),
    'shelf/plays.json': gameNights({ games: GAMES, plays: PLAYS }),
  });
  const cli = path.join(PROJECT_DIR, 'out/main/cli.cjs');
  execFileSync(process.execPath, [cli, 'import', path.join(dir, 'shelf'), '--data-dir', library], {
    stdio: 'ignore',
  });

  const times = { bare: [], home: [], deck: [] };
  for (let round = 0; round < WARM_UPS + LAUNCHES; round++) {
    times.bare.push(
      await timeLaunch(
        [path.join(import.meta.dirname, 'bare-window.cjs')],
        path.join(dir, 'bare'),
        GOALS.bare,
      ),
    );
    times.home.push(await timeLaunch([PROJECT_DIR], library, GOALS.home));
    times.deck.push(await timeLaunch([PROJECT_DIR, deck], library, GOALS.deck));
  }
  const typical = (name) => median(times[name].slice(WARM_UPS));
  report('launch to the shelf of 1,000 games', typical('home'), 'a bare window', typical('bare'), {
    atMost: 1.5,
  });
  report('launch to a shown deck', typical('deck'), 'a bare window', typical('bare'), { atMost: 2 });
}

/** From starting the process to the frame after the goal. It speaks the debugging protocol itself, which costs far less than Playwright. */
export async function timeLaunch(args, dataDir, goal) {
  const began = performance.now();
  const child = spawn(process.execPath, [...args, ...ROOT_FLAGS, '--remote-debugging-pipe'], {
    env: appEnv(dataDir),
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const send = connect(child.stdio[3], child.stdio[4]);
  const expression = `(${reach})(${goal})`;
  let page;
  while (
    !(page = (await send('Target.getTargets')).targetInfos.find(({ type, url }) => type === 'page' && url))
  )
    await sleep(5);
  const { sessionId } = await send('Target.attachToTarget', { targetId: page.targetId, flatten: true });
  // The first attempt can land in the blank page that a window starts with.
  while (!(await send('Runtime.evaluate', { expression, awaitPromise: true }, sessionId))?.result.value)
    await sleep(5);
  const elapsed = performance.now() - began;

  await sleep(300);
  void send('Target.closeTarget', { targetId: page.targetId });
  await once(child, 'exit');
  await sleep(200);
  return elapsed;
}

async function reach(goal) {
  if (location.href === 'about:blank') return false;
  const until = (found) =>
    new Promise((resolve) => {
      const look = () => {
        const result = found();
        if (!result) return;
        observer.disconnect();
        resolve(result);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { childList: true, subtree: true, characterData: true });
      look();
    });
  await goal(until);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return true;
}

function connect(toApp, fromApp) {
  const waiting = new Map();
  let unread = '';
  for (const pipe of [toApp, fromApp]) pipe.on('error', () => undefined);
  fromApp.on('data', (chunk) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop();
    for (const { id, result } of messages.map((text) => JSON.parse(text))) waiting.get(id)?.(result);
  });
  return (method, params = {}, sessionId = undefined) =>
    new Promise((resolve) => {
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      toApp.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
}
