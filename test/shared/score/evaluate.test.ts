import { describe, expect, test } from 'vitest';
import { findSegment, parseAmount } from '#shared/score/answers.ts';
import { carryAnswers } from '#shared/score/carry.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import { readModule } from '#shared/score/read.ts';
import { source } from '#test/support/files.ts';
import { modulePlist } from '#test/support/samples.ts';

const evaluate = (module, answers) => scoreTable(module, [answers])[0];
const load = (ui, calcs) => readModule(source(modulePlist(ui, calcs))).value;
const total = (ui, calcs, ...answers) => evaluate(load(ui, calcs), { ...answers }).total;
const box = (varname, more = {}) => ({ title: varname, type: 'textboxVar', varname, ...more });
const times = (var1, fixed, more = {}) => ({ type: 'multiplyAdd', var1, fixed, ...more });

describe('the specification’s examples', () => {
  const color = '0,61,245,255';

  test('a label has a colour and no points', () => {
    const module = load([{ title: 'Production Buildings', type: 'label', color }]);
    expect([module.controls[0].color, evaluate(module, {})]).toEqual([
      [0, 61, 245, 255],
      { total: 0, lines: [], place: 1 },
    ]);
  });

  test('a seg scores its segment, and the first until it is answered', () => {
    const fields = {
      title: 'Fields',
      type: 'seg',
      values: ['0-1', '2', '3', '4', '5+'],
      points: [-1, '1', '2', '3', '4'],
    };
    expect([undefined, 0, 1, 4].map((segment) => total([fields], [], segment))).toEqual([-1, -1, 1, 4]);
  });

  test('a segVar sets its variable from points, and awards cpoints', () => {
    const roaster = {
      tint: '102,51,0,255',
      title: 'coffee roaster',
      type: 'segVar',
      varname: 'coffee roaster',
      values: ['no', 'yes'],
      points: [0, '1'],
      cpoints: [0, '3'],
    };
    expect([
      total([roaster], [], 0),
      total([roaster], [], 1),
      total([roaster], [times('coffee roaster', 10)], 1),
    ]).toEqual([0, 3, 13]);
  });

  test('a textbox is added, a textboxVar only with addAlso', () => {
    const ui = [
      { title: 'Production Buildings', type: 'textbox', color },
      box('buildings', { color }),
      box('b', { addAlso: 'YES' }),
    ];
    expect(total(ui, [], '-1', '20', '300')).toBe(299);
  });

  test('multiplyAdd: rooms times the type of house, or times a fixed number', () => {
    const ui = [box('rooms'), box('roomType')];
    expect(total(ui, [{ type: 'multiplyAdd', var1: 'rooms', var2: 'roomType' }], '4', '2')).toBe(8);
    expect(total(ui, [times('rooms', 3)], '4')).toBe(12);
  });

  test.each([
    [7, 'YES', 3],
    [7, 'NO', 4],
    [6, 'NO', 3],
    [-7, 'YES', -3],
    [-7, 'NO', -2],
    [-1, 'YES', 0],
  ])('divideAdd: %i by 2 with roundDown %s is %i', (value, roundDown, points) => {
    expect(total([box('a')], [{ type: 'divideAdd', var1: 'a', fixed: 2, roundDown }], String(value))).toBe(
      points,
    );
    expect(
      total(
        [box('a'), box('b')],
        [{ type: 'divideAdd', var1: 'a', var2: 'b', roundDown }],
        String(value),
        '2',
      ),
    ).toBe(points);
  });

  test.each([
    ['0-6,7-8,9-10', '5,6,7', { 0: 5, 6: 5, 7: 6, 8: 6, 10: 7, 11: 0 }],
    ['5-23', '1', { 4: 0, 5: 1, 23: 1, 24: 0 }],
    ['0-9,10-10,11-11,12-15', '4,5,6,7', { 9: 4, 10: 5, 11: 6, 15: 7 }],
    ['0-9,5-20', '1,2', { 7: 1 }],
  ])('bracket: %s', (values, points, expected) => {
    const scored = Object.keys(expected).map((value) => [
      value,
      total([box('a')], [{ type: 'bracket', var1: 'a', values, points }], value),
    ]);
    expect(Object.fromEntries(scored)).toEqual(expected);
  });

  test('a list of variables is added up', () => {
    expect(
      total(
        [box('bigBoat'), box('smallBoat'), box('fish')],
        [times('bigBoat,smallBoat,fish', 1)],
        '1',
        '2',
        '1',
      ),
    ).toBe(4);
  });

  test('outVarname feeds later calcs in place of the total', () => {
    expect(total([box('a')], [times('b', 100), times('a', 2, { outVarname: 'b' }), times('b', 3)], '5')).toBe(
      30,
    );
  });

  test('_CURRENT_TOTAL_ is all the controls and the calcs so far', () => {
    const ui = [box('a'), { title: 'b', type: 'textbox' }];
    expect(total(ui, [times('a', 1), times('_CURRENT_TOTAL_', 2), times('a', 100)], '1', '10')).toBe(133);
  });

  test.each([
    ['0', '0', 0],
    ['0.5', '0', 0],
    ['0.5', '0.5', 7],
    ['2', '0', 7],
  ])('controlVar %s + %s gives %i', (b, c, points) => {
    expect(total([box('a'), box('b'), box('c')], [times('a', 1, { controlVar: 'b, c' })], '7', b, c)).toBe(
      points,
    );
  });
});

test('a calc that is switched off leaves its outVarname alone', () => {
  expect(
    total(
      [box('a'), box('off')],
      [times('a', 9, { outVarname: 'a', controlVar: 'off' }), times('a', 1)],
      '2',
    ),
  ).toBe(2);
});

test('controls that share a variable add up', () => {
  expect(total([box('a'), box('a')], [times('a', 1)], '2', '3')).toBe(5);
});

test('dividing by zero gives 0 and a note', () => {
  const module = load([box('a'), box('b')], [{ type: 'divideAdd', var1: 'a', var2: 'b' }]);
  expect(evaluate(module, { 0: '5' }).lines).toMatchObject([
    { title: 'a ÷ b', points: 0, note: expect.stringContaining('zero') },
  ]);
});

test('decimal fractions come out exact', () => {
  expect(total([box('a', { addAlso: true })], [times('a', 2)], '0.1')).toBe(0.3);
  expect(total([box('a')], [{ type: 'divideAdd', var1: 'a', fixed: 0.1 }], '0.3')).toBe(3);
});

test.each([
  ['', 0],
  ['-', 0],
  ['−3', -3],
  ['3+4+12-2', 17],
  ['3 +', 3],
  ['5*2 + 3×4 - 1', 21],
  ['2*-3', -6],
  ['5*', 5],
  ['*5', null],
  ['1,5', 1.5],
  ['1 2', null],
  ['--3', null],
  ['x', null],
])('the text “%s” amounts to %s', (text, amount) => {
  expect(parseAmount(text)).toBe(amount);
});

test('a segment is found by its label, or by a number in its range', () => {
  expect(['4–5', '5', '12', 'NONE', '6'].map((typed) => findSegment(['None', '4-5', '8+'], typed))).toEqual([
    1,
    1,
    2,
    0,
    null,
  ]);
});

test('answers follow their controls into a new version of a module', () => {
  const seg = (values) => ({ title: 'House', type: 'seg', values });
  expect(
    carryAnswers(
      { 0: '7', 1: 1 },
      [box('a'), seg(['Wood', 'Clay'])],
      [seg(['Clay', 'Wood']), box('new'), box('a')],
    ),
  ).toEqual({ 0: 0, 2: '7' });
});

test('equal totals share a place', () => {
  const players = ['30', '46', '-17', '30'].map((points) => ({ 0: points }));
  expect(scoreTable(load([box('a', { addAlso: true })]), players).map(({ place }) => place)).toEqual([
    2, 1, 4, 2,
  ]);
});
