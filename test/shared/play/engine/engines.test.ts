import { describe, expect, test } from 'vitest';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { playOut, quickRandom } from '#shared/play/engine/playouts.ts';
import { prepareEngine } from '#shared/play/engine/prepare.ts';
import { measureRate } from '#shared/play/engine/rate.ts';
import { trace } from '#shared/play/engine/trace.ts';
import { after, ENGINES, rulesOf, shipped } from './rulesheets.ts';

const series = (length, write) => Array.from({ length }, (_, i) => write(i)).join(' ');
const refusal = (problem) => expect.objectContaining({ problem: expect.objectContaining(problem) });

describe.each(ENGINES)('the %s engine', (_, engineOf) => {
  const gameOf = (text) => engineOf(rulesOf(text)).game;
  /** What `(r ?x)` holds for, in a state with `(p 1)`, `(p 2)`, `(q 2)` and `(q 3)`. */
  const answers = (rules) => {
    const game = gameOf(`(role a) (n 1) (n 2) (n 3) (n 4) (init (p 1)) (init (p 2)) (init (q 2)) (init (q 3))
      (legal a none) (<= (legal a ?x) (r ?x)) ${rules}`);
    return game.legal(game.initial())[0].filter((move) => move !== 'none');
  };

  test.each([
    ['(not (true (p ?x))) (n ?x)', ['3', '4']],
    ['(distinct ?x 1) (true (p ?x))', ['2']],
    ['(or (true (p ?x)) (true (q ?x)))', ['1', '2', '3']],
    ['(n ?x) (not (or (true (p ?x)) (true (q ?x))))', ['4']],
    ['(n ?x) (not (and (true (p ?x)) (true (q ?x))))', ['1', '3', '4']],
    ['(n ?x) (not (not (true (q ?x))))', ['2', '3']],
    ['(n ?x) (not (distinct ?x 3))', ['3']],
    [
      '(n ?x) (or (not (true (p ?x))) (or (distinct 1 1) (and (true (p ?x)) (true (q ?x)))))',
      ['2', '3', '4'],
    ],
    ['(true (p ?x)) (true (q ?y)) (not (distinct ?y 2)) (or (distinct ?x 2) (distinct ?y 2))', ['1']],
    ['(true ?x) (distinct ?x (p 1)) (distinct (q 3) ?x)', ['(p 2)', '(q 2)']],
    ['(n ?x) (or)', []],
  ])('solves %s', (body, expected) => {
    expect(answers(`(<= (r ?x) ${body})`)).toEqual(expected);
  });

  test('carries nested terms in variables', () => {
    const game = gameOf(`(role a) (init (Box (pair 1 (f 2))))
      (<= (legal a (take ?x)) (true (Box ?x)))
      (<= (next (Box (pair ?b ?a))) (does a (take (pair ?a ?b))))`);
    expect(after(game, ['(take (pair 1 (f 2)))'])).toEqual(['(Box (pair (f 2) 1))']);
  });

  test('does not let a cycle hold itself up once its cause is gone', () => {
    const game = gameOf(`(role a) (init lit) (legal a wait)
      (<= left right) (<= right left) (<= left (true lit))
      (<= (goal a 100) right) (<= (goal a 0) (not right))`);
    expect(game.goals(game.initial())).toEqual([100]);
    expect(game.goals(after(game, ['wait']))).toEqual([0]);
  });

  test('follows a chain of 20,000 rules, and a recursion as deep', () => {
    const chain = series(20_000, (i) => `(<= c${i} c${i + 1}) (succ ${i} ${i + 1})`);
    const rules = `${chain} (<= c20000 (true (p 1))) (<= (far 20000) c0) (<= (far ?x) (succ ?x ?y) (far ?y))`;
    expect(answers(`${rules} (<= (r 1) (far 0))`)).toEqual(['1']);
  });

  test('plays a goal that is defined as "not the other goal"', () => {
    const game = gameOf(`(role a) (role b) (init (won a)) (legal a go) (legal b go)
      (<= (goal ?r 100) (true (won ?r))) (<= (goal ?r 0) (role ?r) (not (goal ?r 100)))`);
    expect(game.goals(game.initial())).toEqual([100, 0]);
  });

  test('scores a missing goal as 0, and several as the highest', () => {
    const game = gameOf(
      '(role a) (role b) (role c) (legal a go) (goal b 20) (goal b 100) (goal b 30) (goal c many)',
    );
    expect(game.goals(game.initial())).toEqual([0, 100, 0]);
  });

  test('plays three roles at once, from an empty state', () => {
    const game = gameOf(`(role a) (role b) (role c) (side heads) (side tails)
      (<= (legal ?r ?side) (role ?r) (side ?side))
      (<= (next (shows ?r ?side)) (does ?r ?side))
      (<= terminal (true (shows ?r ?side)))
      (<= (matched ?r) (true (shows ?r ?side)) (true (shows ?other ?side)) (distinct ?r ?other))
      (<= (goal ?r 100) (role ?r) (not (matched ?r))) (<= (goal ?r 0) (matched ?r))`);
    const state = game.next(game.initial(), ['heads', 'tails', 'heads']);
    expect(state).toEqual(['(shows a heads)', '(shows b tails)', '(shows c heads)']);
    expect([game.isTerminal(state), game.legal(state), game.goals(state)]).toEqual([
      true,
      [[], [], []],
      [0, 100, 0],
    ]);
  });

  test('ignores a `base` and an `input` that are wrong', () => {
    const game = gameOf('(role a) (base other) (input a other) (legal a go) (<= (next gone) (does a go))');
    expect(after(game, ['go'])).toEqual(['gone']);
  });

  test('takes any symbol as a mere name', () => {
    const names = ['__proto__', 'constructor', '_', '`${x}`', '"\\', '<', '-1', '日本'].sort();
    expect(
      answers(names.map((name) => `(<= (${name} ${name}) (true (p 1))) (<= (r ?x) (${name} ?x))`).join(' ')),
    ).toEqual(names);
  });

  test('refuses an illegal move, and names a role that has none', () => {
    const game = gameOf('(role a) (role b) (init on) (legal a go) (<= (legal b go) (true on))');
    expect(() => game.next(game.initial(), ['go', 'stop'])).toThrow(refusal({ code: 'illegal-move' }));
    expect(() => game.legal(game.next(game.initial(), ['go', 'go']))).toThrow(
      refusal({ code: 'no-legal-move', message: expect.stringContaining('give b no move') }),
    );
  });

  test('ends the playouts of a game that never ends, or gets stuck', () => {
    const states = (text) => {
      const engine = engineOf(rulesOf(text));
      return playOut(engine, { state: engine.game.initial(), lanes: 1, random: quickRandom(1) }).states;
    };
    expect(states('(role a) (legal a go)')).toBe(2000);
    expect(states('(role a) (init on) (<= (legal a go) (true on))')).toBe(1);
  });

  // Random tic-tac-toe is won by x in 737 of 1,260 games, drawn in 160, and lost in 363.
  test('plays out with even chances', () => {
    const engine = engineOf(shipped('tic-tac-toe'));
    const batch = { state: engine.game.initial(), lanes: engine.machine.lanes, random: quickRandom(1) };
    const [games, counts] = [engine.kind === 'plain' ? 10_000 : 1_280_000, { 100: 0, 50: 0, 0: 0 }];
    for (let played = 0; played < games; played += batch.lanes) {
      playOut(engine, batch);
      for (let lane = 0; lane < batch.lanes; lane++) counts[engine.machine.score(lane, 0)]++;
    }
    for (const [score, share] of Object.entries({ 100: 737 / 1260, 50: 160 / 1260, 0: 363 / 1260 }))
      expect(Math.abs(counts[score] / games - share)).toBeLessThan(
        4 * Math.sqrt((share * (1 - share)) / games),
      );
  });

  test('counts each joint move of a playout as one state', () => {
    const rules =
      rulesOf(`(role a) (role b) (<= (legal ?r go) (role ?r)) (init (at 0)) (succ 0 1) (succ 1 2) (succ 2 3)
      (<= (next (at ?y)) (true (at ?x)) (succ ?x ?y)) (<= terminal (true (at 3)))`);
    const { statesPerSecond, playoutsPerSecond } = measureRate(rules, 0.01, engineOf);
    expect(statesPerSecond / playoutsPerSecond).toBeCloseTo(3);
  });
});

test('each of the 128 lanes plays its own game, and keeps its last state', () => {
  const rules = shipped('four-in-a-row');
  const [engine, { game }] = [prepareEngine(rules), plainEngine(rules)];
  playOut(engine, { state: game.initial(), lanes: 128, random: quickRandom(1) });
  const states = Array.from({ length: 128 }, (_, lane) => engine.machine.state(lane));
  expect(new Set(states.map(String)).size).toBe(128);
  states.forEach((state, lane) => {
    expect(game.isTerminal(state)).toBe(true);
    expect([0, 1].map((role) => engine.machine.score(lane, role))).toEqual(game.goals(state));
  });
});

describe('rules that run away', () => {
  const START = `(role a) (legal a go) ${series(100, (i) => `(n ${i})`)}\n`;

  test.each([
    ['by their work', '(<= terminal (n ?a) (n ?b) (n ?c) (n ?d) (n ?e) (distinct ?e ?e))', 'rules-run-away'],
    [
      'by their answers',
      '(<= (r ?a ?b ?c ?d) (n ?a) (n ?b) (n ?c) (n ?d)) (<= terminal (r ?a ?b ?c ?d))',
      'rules-run-away',
    ],
    ['by ever deeper answers', '(r 0) (<= (r (s ?x)) (r ?x)) (<= terminal (r ?x))', 'nesting-limit'],
    ['by ever deeper questions', '(<= (r ?x) (r (s ?x))) (<= terminal (r 0))', 'nesting-limit'],
    ['by a term that doubles', '(r 0) (<= (r (f ?x ?x)) (r ?x)) (<= terminal (r ?x))', 'nesting-limit'],
  ])('%s are reported with their line', (_, text, code) => {
    const { game } = plainEngine(rulesOf(START + text));
    expect(() => game.isTerminal(game.initial())).toThrow(refusal({ code, file: 'game.kif', line: 2 }));
  });

  test('leave the engine able to answer for other states', () => {
    const { game } = plainEngine(
      rulesOf(`${START} (r 0) (<= (r (s ?x)) (true wild) (r ?x)) (<= terminal (r ?x))`),
    );
    expect(() => game.isTerminal(['wild'])).toThrow(refusal({ code: 'nesting-limit' }));
    expect(() => game.isTerminal(['wild'])).toThrow(refusal({ code: 'nesting-limit' }));
    expect(game.isTerminal([])).toBe(true);
  });
});

test('a game that cannot be grounded is played by the plain engine', () => {
  const engine = prepareEngine(
    rulesOf(`(role a) (legal a go) (init (count 0)) (<= (next (count (s ?n))) (true (count ?n)))
      (<= terminal (true (count (s (s 0))))) (goal a 100)`),
  );
  expect(engine.kind).toBe('plain');
  expect(trace(engine.game, 1)).toEqual({
    moves: [['go'], ['go']],
    legalCounts: [[1], [1]],
    terminal: true,
    goals: [100],
    finalState: ['(count (s (s 0)))'],
  });
});
