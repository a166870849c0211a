import { expect } from 'vitest';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { prepareEngine } from '#shared/play/engine/prepare.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { RulesError } from '#shared/play/gdl/rules-error.ts';
import { search } from '#shared/play/search/search.ts';
import { shippedText } from '#test/shared/play/engine/rulesheets.ts';
import { source } from '#test/support/files.ts';

/** What the shipped games lack: moves at once, a cycle, nested terms, and a goal that negates another. */
const TANGLE = `(role a) (role b) (link 1 2) (link 2 3) (link 3 1) (init (lit 1)) (init (box (pair 1 2)))
(<= (reach ?x) (true (lit ?x)))
(<= (reach ?y) (reach ?x) (link ?x ?y) (not (true (cut ?x))))
(<= (legal ?r (cut ?x)) (role ?r) (reach ?x))
(<= (next (cut ?x)) (or (true (cut ?x)) (does a (cut ?x)) (and (does b (cut ?x)) (distinct ?x 1))))
(<= (next (box (pair ?y ?x))) (true (box (pair ?x ?y))))
(<= (next ?fact) (true ?fact) (not (distinct ?fact (lit 1))))
(<= terminal (not (reach 2)))
(<= (goal a 100) (true (box (pair 1 ?x))))
(<= (goal ?r 0) (role ?r) (not (goal ?r 100)))`;

const STEPS = 10;

/** The first moves of a game and a few of a search, or the problem that ended them. */
function course(prepare, rules) {
  const seen = [];
  try {
    const engine = prepare(rules);
    const { game } = engine;
    let state = game.initial();
    for (let step = 0; step < STEPS && !game.isTerminal(state); step++) {
      const legal = game.legal(state);
      seen.push(state, legal);
      state = game.next(
        state,
        legal.map((moves) => moves[step % moves.length]),
      );
    }
    seen.push(state, game.goals(state));
    let asked = 0;
    search(engine, game.initial(), { seed: 1, playouts: 20, isStopped: () => ++asked > STEPS });
  } catch (thrown) {
    if (!(thrown instanceof RulesError)) throw thrown;
    seen.push(thrown.problem.code);
  }
  return seen;
}

export default {
  'a rulesheet, played by both engines': {
    samples: [TANGLE, ...['tic-tac-toe', 'four-in-a-row', 'peg-solitaire'].map(shippedText)],
    run: (bytes) => {
      const reading = readRules(source(bytes));
      if (!reading.value) return reading;
      const plain = course(plainEngine, reading.value);
      if (!['rules-run-away', 'nesting-limit'].includes(plain.at(-1)))
        expect(course(prepareEngine, reading.value)).toEqual(plain);
      return reading;
    },
  },
};
