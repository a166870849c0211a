import { describe, expect, test } from 'vitest';
import { parseAmount } from '#shared/score/answers.ts';
import { carriedRows, carryAnswers } from '#shared/score/carry.ts';
import { categoriesOf } from '#shared/score/categories.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import { decimalMarkOf, toLocalAnswer, toStoredAnswer } from '#shared/score/local-numbers.ts';
import { rowsOf } from '#shared/score/rows.ts';

test.each([
  ['en_US', '12,500', 12500],
  ['en_US', '1 200', 1200],
  ['en_US', '12.500', 12.5],
  ['en_US', '1,234,567.5 + 1,000', 1235567.5],
  ['en_US', '4,5', 4.5],
  ['en_IN', '1,00,000', 100000],
  ['de_DE', '12,500', 12.5],
  ['de_DE', '12.500', 12500],
  ['de_DE', '-1.234,5', -1234.5],
  ['de_DE', '1,234', 1.234],
  ['de_CH', '12’500', 12500],
  ['fr_FR', '1\u202f200,25', 1200.25],
  ['en_US', '1 2', null],
  ['en_US', '1,2,3', null],
  ['en_US', '1.234,5', null],
  ['de_DE', '1,234.5', null],
])('in %s, “%s” is %s, also when it is shown and edited again', (locale, typed, amount) => {
  const mark = decimalMarkOf(locale);
  const stored = toStoredAnswer(typed, mark);
  expect(parseAmount(stored)).toBe(amount);
  expect(toStoredAnswer(toLocalAnswer(stored, mark), mark)).toBe(stored);
});

describe('a row keeps its answers', () => {
  const box = (title, more = {}) => ({ type: 'textbox', title, ...more });
  const seg = (...values) => ({ type: 'seg', title: 'House', values });
  const from = [box('Wall'), box('Floor'), box('Roof')];
  const answers = { 0: '1', 1: '2', 2: '3' };

  test('when the editor renames and moves it', () => {
    const to = [box('Ground', { rowId: 'Floor' }), box('Wall')];
    expect(carryAnswers(answers, from, to)).toEqual({ 0: '2', 1: '1' });
    expect(carriedRows([answers], from, to)).toEqual({
      renamed: [{ from: 'Floor', to: 'Ground' }],
      dropped: ['Roof'],
    });
  });

  test('when two rows swap titles', () => {
    const to = [box('Floor', { rowId: 'Wall' }), box('Wall', { rowId: 'Floor' }), box('Roof')];
    expect(carryAnswers(answers, from, to)).toEqual(answers);
  });

  test('when a file renames it in place, or keeps its variable', () => {
    expect(carryAnswers(answers, from, from.with(1, box('Ground')))).toEqual(answers);
    const count = (title) => ({ type: 'textboxVar', title, varname: 'n' });
    expect(carryAnswers({ 0: '4' }, [count('Rooms')], [box('New'), count('Chambers')])).toEqual({ 1: '4' });
  });

  test('but a row that the editor made in its place does not get them', () => {
    const to = from.with(1, box('Cellar', { rowId: 'new' }));
    expect(carriedRows([answers], from, to)).toEqual({ renamed: [], dropped: ['Floor'] });
  });

  test('when its choice is relabelled, but not when that is removed', () => {
    expect(carryAnswers({ 0: 1 }, [seg('Wood', 'Clay')], [seg('Wood', 'Brick')])).toEqual({ 0: 1 });
    expect(carriedRows([{ 0: 1 }], [seg('Wood', 'Clay', 'Stone')], [seg('Wood', 'Stone')]).dropped).toEqual([
      'House',
    ]);
  });
});

test('a calc without a title counts under the rows that it scores', () => {
  const count = (title, addAlso = false) => ({ type: 'textboxVar', title, varname: title, addAlso });
  const times = (name, operand, outVarname) => ({ type: 'multiplyAdd', var1: [name], operand, outVarname });
  const module = {
    controls: [count('Rows'), count('Coins', true), count('Stars')],
    calcs: [times('Rows', 2), times('Coins', 1), times('Stars', 2, 'doubled'), times('doubled', 5)],
  };
  const [score] = scoreTable(module, [{ 0: '3', 1: '4', 2: '1' }]);
  expect(categoriesOf(module, rowsOf(module, [], 1), score)).toEqual([
    ['Rows', 6],
    ['Coins', 8],
    ['Stars', 10],
  ]);
});
