import type { Rules } from '../gdl/rules.ts';
import type { Engine } from './game.ts';
import { playOut, quickRandom } from './playouts.ts';
import { prepareEngine } from './prepare.ts';

export interface Rate {
  engine: Engine['kind'];
  playoutsPerSecond: number;
  /** A state is one joint move. */
  statesPerSecond: number;
  prepareMs: number;
}

/** Plays and scores whole random games from the initial state, on this thread, for at least so many seconds. */
export function measureRate(rules: Rules, seconds: number, prepare = prepareEngine): Rate {
  const began = performance.now();
  const engine = prepare(rules);
  const { game, machine } = engine;
  const batch = { state: game.initial(), lanes: machine.lanes, random: quickRandom(1) };
  const prepared = performance.now();

  let [playouts, states, elapsed] = [0, 0, 0];
  while (playouts === 0 || elapsed < seconds) {
    states += playOut(engine, batch).states;
    for (let lane = 0; lane < batch.lanes; lane++)
      for (let role = 0; role < game.roles.length; role++) machine.score(lane, role);
    playouts += batch.lanes;
    elapsed = (performance.now() - prepared) / 1000;
  }
  return {
    engine: engine.kind,
    playoutsPerSecond: playouts / elapsed,
    statesPerSecond: states / elapsed,
    prepareMs: prepared - began,
  };
}
