import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/core/random.ts';
import { bestMove, expectedScore, mergeResults } from '#shared/play/search/result.ts';
import { search } from '#shared/play/search/search.ts';
import { after, ENGINES, jointMoves, networkEngine, rulesOf, shipped } from './rulesheets.ts';

/** The computer's score in each of 100 seeded games. It starts every other one. */
function scoresAgainst(engine, playouts, opponent) {
  const { game } = engine;
  return Array.from({ length: 100 }, (_, seed) => {
    const [own, random] = [seed % 2, seededRandom(seed)];
    let state = game.initial();
    while (!game.isTerminal(state)) {
      const joint = game.legal(state).map((legal, role) => {
        if (legal.length === 1) return legal[0];
        const choices =
          role === own
            ? [bestMove(search(engine, state, { seed, playouts }), role).move]
            : opponent(state, role);
        return choices[random.below(choices.length)];
      });
      state = game.next(state, joint);
    }
    return game.goals(state)[own];
  });
}

/** The moves that are best by minimax. */
function perfectPlayer(game) {
  const known = new Map();
  const value = (state) => {
    if (game.isTerminal(state)) return game.goals(state)[0];
    if (!known.has(String(state))) {
      const values = jointMoves(game, state).map((joint) => value(game.next(state, joint)));
      known.set(String(state), state.includes('(control x)') ? Math.max(...values) : Math.min(...values));
    }
    return known.get(String(state));
  };
  return (state, role) =>
    jointMoves(game, state)
      .filter((joint) => value(game.next(state, joint)) === value(state))
      .map((joint) => joint[role]);
}

describe('with a fixed number of playouts, in 100 seeded games, the computer', () => {
  test.each([
    ['random', (game) => (state, role) => game.legal(state)[role]],
    ['perfect', perfectPlayer],
  ])('never loses tic-tac-toe to a %s player', (_, player) => {
    const engine = networkEngine(shipped('tic-tac-toe'));
    expect(scoresAgainst(engine, 5000, player(engine.game))).not.toContain(0);
  });

  test('beats a random player at four in a row at least 98 times', () => {
    const engine = networkEngine(shipped('four-in-a-row'));
    const scores = scoresAgainst(engine, 2000, (state, role) => engine.game.legal(state)[role]);
    expect(scores.filter((score) => score === 100).length).toBeGreaterThanOrEqual(98);
  });
});

describe.each(ENGINES)('on the %s engine, a search', (_, engineOf) => {
  const drops = (engine, columns) =>
    after(
      engine.game,
      [...columns].map((column) => `(drop ${column})`),
    );

  test('takes a win, and stops there', () => {
    const engine = engineOf(shipped('four-in-a-row'));
    const result = search(engine, drops(engine, '112233'), { seed: 1, playouts: 1000 });
    expect(bestMove(result, 0)).toMatchObject({ move: '(drop 4)', proven: 100 });
    expect(result.playouts).toBeLessThan(20);
  });

  test('proves that all moves but the block lose', () => {
    const engine = engineOf(shipped('four-in-a-row'));
    const result = search(engine, drops(engine, '11223'), { seed: 1, playouts: 1500 });
    expect(bestMove(result, 1).move).toBe('(drop 4)');
    expect(result.moves[1].map(({ proven }) => proven)).toEqual([0, 0, 0, null, 0, 0, 0]);
  });

  test('gives the same result for the same seed, and results add up', () => {
    const engine = engineOf(shipped('four-in-a-row'));
    const [a, again, b] = [1, 1, 2].map((seed) =>
      search(engine, engine.game.initial(), { seed, playouts: 150 }),
    );
    expect(again).toEqual(a);
    expect(b).not.toEqual(a);
    const merged = mergeResults([a, b]);
    expect(merged.playouts).toBe(300);
    expect(merged.moves[1]).toMatchObject([{ move: 'noop', playouts: 300 }]);
    expect(merged.moves[0][3].total).toBe(a.moves[0][3].total + b.moves[0][3].total);
  });

  test('that is stopped reports every move, and only finished playouts', () => {
    const engine = engineOf(shipped('four-in-a-row'));
    let asked = 0;
    for (const options of [{ ms: 0 }, { ms: Infinity, isStopped: () => ++asked > 200 }]) {
      const result = search(engine, engine.game.initial(), { seed: 1, ...options });
      expect(result.moves[0]).toHaveLength(7);
      expect(result.moves[0].reduce((sum, { playouts }) => sum + playouts, 0)).toBe(result.playouts);
      expect(bestMove(result, 0).move).toMatch(/drop/);
    }
  });

  test('finds the best move of each of three roles that move at once', () => {
    const engine = engineOf(
      rulesOf(`(role a) (role b) (role c) (n 1) (n 2) (n 3) (<= (legal ?r ?n) (role ?r) (n ?n))
        (<= (next (said ?r ?n)) (does ?r ?n)) (<= terminal (true (said ?r ?n)))
        (<= (goal a 100) (true (said a 3)))
        (<= (goal b 80) (true (said a ?n)) (true (said b ?n)))
        (<= (goal c 60) (true (said b 3)) (true (said c 2))) (<= (goal c 30) (true (said c 1)))`),
    );
    const result = search(engine, engine.game.initial(), { seed: 1, playouts: 3000 });
    expect([0, 1, 2].map((role) => bestMove(result, role).move)).toEqual(['3', '3', '2']);
    expect(expectedScore(bestMove(result, 0))).toBe(100);
  });
});

test('a search solves tic-tac-toe as a draw', () => {
  const engine = networkEngine(shipped('tic-tac-toe'));
  const state = after(engine.game, ['(mark 1 1)']);
  const { moves } = search(engine, state, { seed: 1, playouts: 200_000 });
  expect(moves[1].filter(({ proven }) => proven !== 0)).toMatchObject([{ move: '(mark 2 2)', proven: 50 }]);
});

test('a solved move is played only if it is as good as the most promising one', () => {
  const report = (move, playouts, mean, proven = null) => ({
    move,
    playouts,
    total: playouts * mean,
    proven,
  });
  const best = (...reports) => bestMove({ playouts: 0, moves: [reports] }, 0).move;
  expect(best(report('draw', 90, 50, 50), report('open', 10, 60))).toBe('open');
  expect(best(report('draw', 10, 50, 50), report('open', 90, 40))).toBe('draw');
  expect(best(report('lost', 90, 70, 0), report('open', 10, 0))).toBe('open');
  expect(best(report('lost soon', 10, 0, 0), report('lost late', 90, 20, 0))).toBe('lost late');
});

test('in a puzzle, the computer never ends below a score that it has seen a way to', () => {
  for (let game = 0; game < 5; game++) {
    const engine = networkEngine(shipped('peg-solitaire'));
    const promised = [];
    let state = engine.game.initial();
    while (!engine.game.isTerminal(state)) {
      const results = [0, 1].map((half) =>
        search(engine, state, { seed: 100 * game + 50 * half + promised.length, playouts: 500 }),
      );
      const best = bestMove(mergeResults(results), 0);
      promised.push(expectedScore(best));
      state = engine.game.next(state, [best.move]);
    }
    expect(promised).toEqual(promised.toSorted((a, b) => a - b));
    expect(engine.game.goals(state)).toEqual([promised.at(-1)]);
  }
});
