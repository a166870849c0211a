import { RulesError } from '../gdl/rules-error.ts';
import type { Rules } from '../gdl/rules.ts';
import type { Machine, State } from './machine.ts';

export type { State };

/** A game by the text of its facts and moves. Lists have one entry for each role, in the order of `roles`. */
export interface Reasoner {
  readonly roles: readonly string[];
  initial(): State;
  isTerminal(state: State): boolean;
  /** Each role's moves in code-unit order. A terminal state has none. */
  legal(state: State): string[][];
  next(state: State, moves: readonly string[]): State;
  /** A role with no goal scores 0, and one with several the highest. */
  goals(state: State): number[];
}

export interface Engine {
  readonly kind: 'plain' | 'network';
  readonly game: Reasoner;
  readonly machine: Machine;
}

export function engineOf(kind: Engine['kind'], { file, roles }: Rules, machine: Machine): Engine {
  const isTerminal = (state: State): boolean => {
    machine.start(state, 1);
    return !machine.isRunning(0);
  };

  const legal = (state: State): string[][] => {
    if (isTerminal(state)) return roles.map(() => []);
    return roles.map((name, role) => {
      const length = machine.moveCount(0, role);
      if (length === 0)
        throw new RulesError('no-legal-move', `The game is not over, but the rules give ${name} no move.`, {
          file,
        });
      return Array.from({ length }, (_, move) => machine.moveText(0, role, move));
    });
  };

  const next = (state: State, moves: readonly string[]): State => {
    const numbers = legal(state).map((choices, role) => choices.indexOf(moves[role] ?? ''));
    const wrong = numbers.indexOf(-1);
    if (wrong >= 0)
      throw new RulesError(
        'illegal-move',
        `${roles[wrong] ?? ''} cannot play ${moves[wrong] ?? 'nothing'} here.`,
      );
    numbers.forEach((move, role) => machine.choose(0, role, move));
    machine.advance();
    return machine.state(0);
  };

  const goals = (state: State): number[] => {
    machine.start(state, 1);
    return roles.map((_, role) => machine.score(0, role));
  };

  return { kind, machine, game: { roles, initial: () => machine.initial(), isTerminal, legal, next, goals } };
}
