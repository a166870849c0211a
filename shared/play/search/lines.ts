// With no opponent, any playout can be played again. So the best one is kept from search to search:
// a puzzle that was solved once stays solved, and the computer's score only rises as it plays on.
import type { Engine, State } from '../engine/game.ts';

/** A whole playout, by the numbers of its moves. */
export interface Line {
  moves: number[];
  score: number;
}

/** The first move of the best line that is known from a state. */
export interface Lead {
  move: string;
  score: number;
}

const leadsOf = new WeakMap<Engine, Map<string, Lead>>();

export function knownLead(engine: Engine, state: State): Lead | undefined {
  return leadsOf.get(engine)?.get(state.join(' '));
}

export function rememberLine(engine: Engine, start: State, { moves, score }: Line): void {
  if (score <= (knownLead(engine, start)?.score ?? 0)) return;
  const leads = leadsOf.get(engine) ?? new Map<string, Lead>();
  leadsOf.set(engine, leads);
  let state = start;
  for (const number of moves) {
    const move = engine.game.legal(state)[0]?.[number] ?? '';
    if (score >= (knownLead(engine, state)?.score ?? 0)) leads.set(state.join(' '), { move, score });
    state = engine.game.next(state, [move]);
  }
}
