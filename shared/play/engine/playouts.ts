import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Random, seededRandom } from '../../core/random.ts';
import type { Engine } from './game.ts';
import type { State } from './machine.ts';

/** GDL promises that every game ends. One that breaks the promise is scored as it stands after this many moves. */
const MOST_STEPS = 2000;

/** Steers the first moves of playouts. */
export interface Guide {
  /** Chooses the lane's moves, or stops it, and says whether it did either. It also sees a lane that has just ended. */
  steer(lane: number, running: boolean): boolean;
}

export interface Batch {
  state: State;
  lanes: number;
  random: Random;
  /** Asked after every joint move. */
  isStopped?: () => boolean;
  guide?: Guide;
}

/**
 * Plays each lane to its end, where the machine can score it. Unless it is steered, each role picks among its legal
 * moves with equal chances. Gives the number of joint moves played, and whether it got to the end.
 */
export function playOut(engine: Engine, batch: Batch): { states: number; finished: boolean } {
  const { machine } = engine;
  const { state, random, guide, isStopped } = batch;
  const roles = engine.game.roles.length;
  const lanes = Array.from({ length: batch.lanes }, (_, lane) => lane);
  const counts = new Int32Array(roles);
  let [states, running] = [0, lanes.length];
  machine.start(state, running);

  for (let step = 0; step < MOST_STEPS; step++) {
    const before = running;
    running = 0;
    for (let i = 0; i < before; i++) {
      const lane = lanes[i] ?? 0;
      let goesOn = machine.isRunning(lane);
      for (let role = 0; goesOn && role < roles; role++)
        goesOn = (counts[role] = machine.moveCount(lane, role)) > 0;
      if (guide?.steer(lane, goesOn)) goesOn &&= machine.isRunning(lane);
      else if (goesOn)
        for (let role = 0; role < roles; role++) machine.choose(lane, role, random.below(counts[role] ?? 1));
      if (goesOn) lanes[running++] = lane;
      else machine.stop(lane);
    }
    if (running === 0) break;
    machine.advance();
    states += running;
    if (isStopped?.()) return { states, finished: false };
  }
  return { states, finished: true };
}

/** As even as `seededRandom`, and quick enough for millions of moves a second. Limits stay below 2^30. */
export function quickRandom(seed: number): Random {
  const range = 2 ** 30;
  const generator = xoroshiro128plus(seededRandom(seed).below(range));
  return {
    below(limit) {
      if (limit === 1) return 0;
      for (;;) {
        const drawn = generator.next() >>> 2;
        const value = drawn % limit;
        if (drawn - value <= range - limit) return value;
      }
    },
  };
}
