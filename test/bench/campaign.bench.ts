import path from 'node:path';
import { DiceRoll, Parser } from '@dice-roller/rpg-dice-roller';
import { oddsOf } from '#shared/campaign/dice/odds.ts';
import { rollDice } from '#shared/campaign/dice/roll.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { seededRandom } from '#shared/core/random.ts';
import { openPart, openSample } from '../e2e/campaign.ts';
import { launch } from '../e2e/driver.ts';
import { scratchDir } from '../support/files.ts';
import { median, report } from './measure.ts';

const FRAME_MS = 1000 / 60;
const ROUNDS = 9;
/** Each means the same to both. */
const EXPRESSIONS = ['d20', '2d6+3', 'd%', '3d6*10', '1d8+2d6-1', '2d20kh1', '4d6kl3', '100d100'];

export default async function () {
  const random = seededRandom(1);
  for (const text of EXPRESSIONS) {
    const dice = valueOf(DICE, text);
    const [ours, theirs] = race(
      () => rollDice(valueOf(DICE, text), random).total,
      () => new DiceRoll(text).total,
    );
    report(`parsing and rolling ${text}`, ours, 'rpg-dice-roller', theirs, { atMost: 1, unit: 'µs' });
    const { min, max } = oddsOf(dice);
    const { minTotal, maxTotal } = new DiceRoll(text);
    if (min !== minTotal || max !== maxTotal) throw new Error(`The two read ${text} differently`);
  }
  const [ours, theirs] = race(
    () => EXPRESSIONS.map((text) => valueOf(DICE, text)),
    () => EXPRESSIONS.map((text) => Parser.parse(text)),
  );
  report('only parsing all of them', ours, 'rpg-dice-roller', theirs, { atMost: 1, unit: 'µs' });

  const [odds] = race(() => oddsOf(valueOf(DICE, '100d100')));
  report('the distribution of 100d100', odds / 1000, 'a frame', FRAME_MS, { atMost: 2 });
  report('from typing 100d100 to its chart', await timeChart(), 'a frame', FRAME_MS, { atMost: 2 });
}

/** Median microseconds a call, over rounds of 40 ms that take turns. The first round only warms up. */
function race(...runners) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () =>
    runners.map((run) => {
      const began = performance.now();
      let calls = 0;
      for (; performance.now() - began < 40; calls++) run();
      return ((performance.now() - began) * 1000) / calls;
    }),
  );
  return runners.map((_run, index) => median(rounds.slice(1).map((round) => round[index])));
}

async function timeChart() {
  const app = await launch({
    dataDir: path.join(
      scratchDir((remove) => process.on('exit', remove)),
      'library',
    ),
  });
  try {
    const home = await app.home();
    await openSample(home);
    await openPart(home, 'Dice');
    const box = home.getByLabel('Dice', { exact: true });
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await box.fill('2d6');
      times.push(await box.evaluate(typeAndLayOut));
    }
    return median(times);
  } finally {
    await app.quit();
  }
}

/** Runs in the page: from the input event until the new chart is laid out. */
async function typeAndLayOut(input) {
  await new Promise(requestAnimationFrame);
  const began = performance.now();
  input.value = '100d100';
  input.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise(queueMicrotask);
  if (!document.querySelector('[aria-label$="from 100 to 10000"]').offsetHeight) throw new Error('No chart');
  return performance.now() - began;
}
