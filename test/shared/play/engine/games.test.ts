// The rulesheets that ship, against counts that are known from the games themselves.
import { describe, expect, test } from 'vitest';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { trace } from '#shared/play/engine/trace.ts';
import { after, ENGINES, jointMoves, networkEngine, read, shipped, shippedText } from './rulesheets.ts';

/** The number of ways to play so many moves, or with Infinity, to play to the end. */
function countLines(game, state, depth, known = new Map()) {
  if (game.isTerminal(state)) return depth === Infinity ? 1 : 0;
  const key = `${depth} ${state.join()}`;
  if (!known.has(key)) {
    const joints = jointMoves(game, state);
    const counts = joints.map((joint) =>
      depth === 1 ? 1 : countLines(game, game.next(state, joint), depth - 1, known),
    );
    known.set(
      key,
      counts.reduce((a, b) => a + b),
    );
  }
  return known.get(key);
}

const COUNTS = {
  'tic-tac-toe': [9, 72, 504, 3024, 15_120],
  'four-in-a-row': [7, 49, 343, 2401, 16_807, 117_649, 823_536],
  breakthrough: [22, 484, 11_132, 256_036],
  reversi: [4, 12, 56, 244, 1396, 8200],
  'peg-solitaire': [4, 12, 60, 400, 2960, 24_600, 221_072],
};

const cells = (colour, squares) =>
  squares.map((square) => `(cell ${[...String(square)].join(' ')} ${colour})`);

test.each(Object.keys(COUNTS))('%s reads cleanly, and both engines play it alike', (id) => {
  const { value, problems } = read(shippedText(id));
  expect(problems).toEqual([]);
  const [plain, network] = [plainEngine(value).game, networkEngine(value).game];
  for (let seed = 1; seed <= 10; seed++) {
    const played = trace(plain, seed);
    expect(played.terminal).toBe(true);
    expect(trace(network, seed)).toEqual(played);
  }
});

describe.each(ENGINES)('on the %s engine', (_, engineOf) => {
  const gameOf = (id) => engineOf(shipped(id)).game;

  test('tic-tac-toe has 255,168 complete games', () => {
    const game = gameOf('tic-tac-toe');
    expect(countLines(game, game.initial(), Infinity)).toBe(255_168);
  });

  test.each(Object.entries(COUNTS))('%s has the known numbers of openings', (id, counts) => {
    const game = gameOf(id);
    expect(counts.map((_, depth) => countLines(game, game.initial(), depth + 1))).toEqual(counts);
  });

  test.each([
    ['across', '1122334', [100, 0]],
    ['upright', '17272737', [0, 100]],
    ['rising', '12233434474', [100, 0]],
    ['falling', '76655454414', [100, 0]],
    ['nobody', '121212212121343434434343565656656565777777', [50, 50]],
  ])('four in a row is won %s', (_, columns, goals) => {
    const game = gameOf('four-in-a-row');
    const state = after(
      game,
      [...columns].map((column) => `(drop ${column})`),
    );
    expect([game.isTerminal(state), game.goals(state)]).toEqual([true, goals]);
  });

  test('Breakthrough captures only aslant, and is won by the last capture or the far row', () => {
    const game = gameOf('breakthrough');
    const facing = [...cells('white', [14]), ...cells('black', [15, 25]), '(control white)'];
    expect(game.legal(facing)).toEqual([['(move 1 4 2 5)'], ['noop']]);
    expect(after(game, ['(move 1 4 2 5)'], facing)).toEqual([
      '(cell 1 5 black)',
      '(cell 2 5 white)',
      '(control black)',
    ]);
    const last = after(
      game,
      ['(move 1 4 2 5)'],
      facing.filter((fact) => fact !== '(cell 1 5 black)'),
    );
    expect([game.isTerminal(last), game.goals(last)]).toEqual([true, [100, 0]]);
    const home = after(
      game,
      ['(move 3 2 3 1)'],
      [...cells('white', [14]), ...cells('black', [32]), '(control black)'],
    );
    expect([game.isTerminal(home), game.goals(home)]).toEqual([true, [0, 100]]);
  });

  test('Reversi makes a player with no place pass', () => {
    const game = gameOf('reversi');
    const state = [...cells('white', [11]), ...cells('black', [21]), '(control black)'];
    expect(game.legal(state)).toEqual([['pass'], ['noop']]);
    expect(after(game, ['pass', '(place 3 1)'], state)).toEqual([
      ...cells('white', [11, 21, 31]),
      '(control black)',
    ]);
  });

  test('Reversi is won by the player with more discs', () => {
    const game = gameOf('reversi');
    expect(game.goals(game.initial())).toEqual([50, 50]);
    for (let seed = 1; seed <= 10; seed++) {
      const { finalState, goals } = trace(game, seed);
      const discs = (colour) =>
        finalState.filter((fact) => fact.startsWith('(cell') && fact.includes(colour)).length;
      const lead = Math.sign(discs('black') - discs('white'));
      expect(goals).toEqual([50 + 50 * lead, 50 - 50 * lead]);
    }
  });

  test.each([
    [['(left 2)', '(peg 2 4)', '(peg 3 4)'], '(jump 2 4 4 4)', 100],
    [['(left 2)', '(peg 2 4)', '(peg 3 4)'], '(jump 3 4 1 4)', 90],
    [['(left 3)', '(peg 2 4)', '(peg 3 4)', '(peg 7 5)'], '(jump 2 4 4 4)', 80],
  ])('peg solitaire from %j by %s scores %i', (start, move, score) => {
    const game = gameOf('peg-solitaire');
    const state = after(game, [move], start);
    expect([game.isTerminal(state), game.goals(state)]).toEqual([true, [score]]);
  });
});
