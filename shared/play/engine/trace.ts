import type { Reasoner } from './game.ts';
import { byCodeUnit } from './machine.ts';

export interface Trace {
  moves: string[][];
  legalCounts: number[][];
  terminal: boolean;
  goals: number[] | null;
  finalState: string[];
}

const MOST_STEPS = 300;

/** One playout that any reasoner can repeat: moves are sorted in lower case and picked by the MINSTD generator. */
export function trace(game: Reasoner, seed: number): Trace {
  const moves: string[][] = [];
  const legalCounts: number[][] = [];
  let state = game.initial();
  let x = BigInt(seed);
  while (moves.length < MOST_STEPS && !game.isTerminal(state)) {
    const legal = game.legal(state);
    const joint = legal.map((choices) => {
      x = (x * 48271n) % 2147483647n;
      const sorted = choices.toSorted((a, b) => byCodeUnit(a.toLowerCase(), b.toLowerCase()));
      return sorted[Number(x) % sorted.length] ?? '';
    });
    moves.push(lowered(joint));
    legalCounts.push(legal.map(({ length }) => length));
    state = game.next(state, joint);
  }
  const terminal = game.isTerminal(state);
  return {
    moves,
    legalCounts,
    terminal,
    goals: terminal ? game.goals(state) : null,
    finalState: lowered(state).sort(),
  };
}

function lowered(texts: readonly string[]): string[] {
  return texts.map((text) => text.toLowerCase());
}
