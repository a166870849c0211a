// What a match asks of its game.
import { seededRandom } from '../core/random.ts';
import type { Reasoner, State } from './engine/game.ts';
import { RulesError } from './gdl/rules-error.ts';
import type { Position } from './match.ts';

const SURVEY = { turns: 400, ms: 400, facts: 20_000 };

export function positionOf(game: Reasoner, state: State): Position {
  return game.isTerminal(state)
    ? { facts: [...state], legals: [], goals: game.goals(state) }
    : { facts: [...state], legals: game.legal(state), goals: null };
}

/** Plays at random for a moment. Many games have no fact for an empty square, so only play shows their board. */
export function survey(game: Reasoner): string[] {
  const random = seededRandom(1);
  const deadline = Date.now() + SURVEY.ms;
  const facts = new Set<string>();
  try {
    let state = game.initial();
    for (let turn = 0; turn < SURVEY.turns && Date.now() < deadline && facts.size < SURVEY.facts; turn++) {
      const { legals, goals } = positionOf(game, state);
      for (const fact of state) facts.add(fact);
      state = goals
        ? game.initial()
        : game.next(
            state,
            legals.map((own) => own[random.below(own.length)] ?? ''),
          );
    }
  } catch (failure) {
    // The match reports a fault in the rules if it ever gets there.
    if (!(failure instanceof RulesError)) throw failure;
  }
  return [...facts];
}
