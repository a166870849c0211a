import { describe, expect, test } from 'vitest';
import { boardsOf, otherFacts, placeMove, planFor } from '#shared/play/board/automatic.ts';
import { NOTHING, resolveClick } from '#shared/play/board/clicks.ts';
import { readGuestMessage } from '#shared/play/board/messages.ts';
import { stateXml } from '#shared/play/board/programs.ts';
import { moversOf, turnAfter, turnBefore } from '#shared/play/match.ts';
import { lettersOf } from '#shared/play/notation.ts';
import { parseAddress } from '#shared/play/package/repository.ts';
import { outcomeText } from '#shared/play/wording.ts';

const cells = (columns, rows, content, before = '') =>
  [...columns].flatMap((column) => [...rows].map((row) => `(cell ${before}${column} ${row} ${content})`));
const picture = (board) =>
  board.rows.map(({ squares }) => squares.map(({ pieces }) => pieces.join('') || '.').join(''));

describe('the automatic board', () => {
  test('draws a grid with its first row at the bottom, and lists the other facts', () => {
    const facts = ['(cell a 1 x)', '(cell c 2 o)', '(cell b 1 b)', '(control x)', 'open'];
    const plan = planFor([...cells('abc', '12', 'b'), ...facts]);
    expect(boardsOf(plan, facts).map(picture)).toEqual([['..o', 'x..']]);
    expect(otherFacts(plan, facts)).toEqual([
      { name: 'control', values: ['x'] },
      { name: 'open', values: [] },
    ]);
  });

  test('takes b for black beside w, and further coordinates for further boards', () => {
    const facts = [...cells('12', '12', 'b', '1 '), ...cells('12', '12', 'w', '2 ')];
    expect(boardsOf(planFor(facts), facts).map(picture)).toEqual([
      ['bb', 'bb'],
      ['ww', 'ww'],
    ]);
  });

  test.each([
    [['(heap a 1)', '(heap b 5)']],
    [['(score 1 0)', '(score 2 40)']],
    [['(on a b)', '(on b a)', '(on c a)', '(on c b)']],
    [cells('12', '12', '1 2').concat(cells('12', '12', '2 1'))],
    [[]],
  ])('sees no grid in %j', (facts) => {
    expect(planFor(facts).grid).toBeNull();
  });

  test.each([
    ['(mark 2 1)', ['2 1']],
    ['(move pawn 1 1 3 2)', ['1 1>3 2']],
    ['(drop 3)', ['3 1', '3 2']],
    ['(drop 9)', []],
    ['noop', []],
  ])('places %s', (move, places) => {
    const placed = placeMove(planFor(cells('123', '12', 'b')), move);
    expect(placed.map(({ source, targets }) => [source, ...targets].join('>'))).toEqual(places);
  });
});

test.each([
  ['a', 'mark!'],
  ['b', 'none'],
  ['bd', 'step right!'],
  ['bb', 'step left'],
  ['e', 'queen'],
  ['ee', 'rook'],
  ['bz', 'none'],
  ['ba', 'mark!'],
])('the clicks %s mean %s', (clicks, meaning) => {
  const moves = [
    ['mark', 'a'],
    ['step left', 'b', 'c'],
    ['step right', 'b', 'd'],
    ['queen', 'e'],
    ['rook', 'e'],
  ].map(([name, source, ...targets]) => ({ name, source, targets }));
  const { chosen, isFinal } = [...clicks].reduce(
    (before, cell) => resolveClick(moves, before, cell),
    NOTHING,
  );
  expect(`${chosen?.name ?? 'none'}${isFinal ? '!' : ''}`).toBe(meaning);
});

test('a stylesheet gets nested terms whole, and markup as text', () => {
  expect(stateXml(['open', '(line <1 (beq A&B))'])).toBe(
    '<state><fact>open</fact><fact><relation>line</relation><argument>&#60;1</argument>' +
      '<argument><relation>beq</relation><argument>A&#38;B</argument></argument></fact></state>',
  );
});

test.each([
  [null],
  ['play'],
  [{ type: 'play', serial: 1, index: -1 }],
  [{ type: 'play', serial: 1, index: 'length' }],
  [{ type: 'failed', part: 'app', cause: '' }],
])('the guest is not believed when it sends %j', (data) => expect(readGuestMessage(data)).toBeNull());

test.each([
  [
    [['a', 'b'], ['noop'], ['c', 'd']],
    [0, 2],
  ],
  [[['wait'], ['(mark 3 3)']], [1]],
  [[['noop'], ['pass']], [1]],
  [[['noop'], ['noop']], []],
])('with the legal moves %j, the movers are %j', (legals, movers) => {
  expect(moversOf({ legals })).toEqual(movers);
});

test('Undo and Redo pass over the computer’s moves', () => {
  const steps = [[0], [1], [0], [1], []].map((movers) => ({ movers }));
  const stops = (seats, find) => steps.map((_, turn) => find(steps, turn, seats));
  expect(stops(['person', 'computer'], turnBefore)).toEqual([null, 0, 0, 2, 2]);
  expect(stops(['person', 'computer'], turnAfter)).toEqual([2, 2, 4, 4, null]);
  expect(stops(['computer', 'computer'], turnBefore)).toEqual([null, 0, 1, 2, 3]);
});

test.each([
  [[100], 'Solved'],
  [[70], 'Finished with 70 points'],
  [[50, 50], 'A draw'],
  [[0, 100], 'Blue wins'],
  [[80, 80, 10], 'Red and Blue win'],
])('the scores %j are “%s”', (goals, text) => {
  expect(outcomeText(['red', 'blue', 'green'], goals)).toBe(text);
});

test.each([
  ['games.example.org/base/', 'https://games.example.org/base', undefined],
  [' http://games/games/?x ', 'https://games', undefined],
  ['http://127.0.0.1:8080/games/', 'http://127.0.0.1:8080', undefined],
  ['https://example.org/base/games/chess/v2/', 'https://example.org/base', 'chess'],
])('the address %s is that of a repository', (typed, repository, name) => {
  expect(parseAddress(typed)).toEqual({ repository, name });
});

test('pieces that differ get letters that differ', () => {
  const names = ['white king', 'whiteKnight', 'xplayer', 'player2', 'player', 'p0110', 'wq'];
  expect(names.map(lettersOf)).toEqual(['wk', 'wN', 'x', '2', 'p', '0110', 'wq']);
});
