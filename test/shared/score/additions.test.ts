import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { segmentForKeys } from '#shared/score/answers.ts';
import { untouchedRows } from '#shared/score/checks.ts';
import { applyEdit } from '#shared/score/edit.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import { explain } from '#shared/score/explain.ts';
import { generalModule, ROUND_BY_ROUND } from '#shared/score/general.ts';
import { allProblems, lint } from '#shared/score/lint.ts';
import { readModule } from '#shared/score/read.ts';
import { rowsOf } from '#shared/score/rows.ts';
import { withPlayer } from '#shared/score/sheet.ts';
import { strictLosses } from '#shared/score/strict.ts';
import { writeModule } from '#shared/score/write.ts';
import { codes, source, textOf } from '#test/support/files.ts';
import { plist } from '#test/support/samples.ts';
import { MODULES } from '../../../scripts/data/modules/index.ts';

const read = (root) => readModule(source(plist({ info: { name: 'Harbour' }, ui: [], ...root })));
const load = (root) => read(root).value;
const box = (varname, more = {}) => ({ title: varname, type: 'textboxVar', varname, ...more });
const typed = (...numbers) => ({ ...numbers.map(String) });
const totals = (module, ...players) => scoreTable(module, players).map(({ total }) => total);
const answersTo = ({ controls }, byTitle) =>
  Object.fromEntries(
    Object.entries(byTitle).map(([title, answer]) => [controls.findIndex((c) => c.title === title), answer]),
  );

test('the lowest total can win', () => {
  const module = load({ ui: [box('a', { addAlso: true })], 'x-lowestWins': 'YES' });
  expect(scoreTable(module, [typed(5), typed(-1), typed(5)]).map(({ place }) => place)).toEqual([2, 1, 2]);
});

test('a typed number is held within its bounds', () => {
  const module = load({ ui: [box('a', { addAlso: true, 'x-min': 1, 'x-max': 5 })] });
  expect(totals(module, {}, typed(3), typed(9))).toEqual([1, 3, 5]);
});

test('min and max take their variables one by one, and fixed as one more', () => {
  const of = (calc) =>
    totals(load({ ui: [box('a'), box('b')], 'x-calcs': [{ var1: 'a,b', ...calc }] }), typed(3, 7))[0];
  expect(
    [{ type: 'min' }, { type: 'max' }, { type: 'min', fixed: 2 }, { type: 'max', fixed: 9 }].map(of),
  ).toEqual([3, 7, 2, 9]);
});

test('an added calc runs after as many plain ones as it says', () => {
  const double = { type: 'multiplyAdd', var1: '_CURRENT_TOTAL_', fixed: 1 };
  const withAfter = (after) =>
    totals(
      load({ ui: [box('a')], calcs: [double, double], 'x-calcs': [{ type: 'max', var1: 'a', ...after }] }),
      typed(1),
    )[0];
  expect([{ after: 0 }, { after: 1 }, {}].map(withAfter)).toEqual([4, 2, 1]);
});

test('an award can go to the lowest, among those whom it is switched on for', () => {
  const rank = { type: 'rank', var1: 'a', points: '5,2', lowestWins: true, controlVar: 'in' };
  const module = load({ ui: [box('a'), box('in')], 'x-calcs': [rank] });
  expect(totals(module, typed(1, 0), typed(4, 1), typed(2, 1))).toEqual([0, 2, 5]);
});

test('an award on the running total sees everyone at the same point', () => {
  const module = load({
    ui: [box('a', { addAlso: true })],
    'x-calcs': [{ type: 'rank', var1: '_CURRENT_TOTAL_', points: '10,4' }],
  });
  expect(totals(module, typed(2), typed(3))).toEqual([6, 13]);
});

test('wild symbols score as much as trying every placing does', () => {
  const best = (counts, wilds, bonus) =>
    wilds === 0
      ? counts.reduce((sum, count) => sum + count ** 2, bonus * Math.min(...counts))
      : Math.max(...counts.map((count, index) => best(counts.with(index, count + 1), wilds - 1, bonus)));
  fc.assert(
    fc.property(
      fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }),
      fc.nat(5),
      fc.nat(25),
      (counts, wilds, setBonus) => {
        const var1 = counts.map((_count, index) => `v${index}`);
        const module = {
          controls: ['wild', ...var1].map((name) => box(name)),
          calcs: [{ type: 'sets', var1, wild: ['wild'], setBonus }],
        };
        expect(totals(module, typed(wilds, ...counts))).toEqual([best(counts, wilds, setBonus)]);
      },
    ),
    { numRuns: 500 },
  );
});

test('an expansion’s rows count only with it, and others only without', () => {
  const module = load({
    ui: [
      box('a', { addAlso: true, 'x-expansion': 'Ships' }),
      box('b', { addAlso: true, 'x-unless': 'Ships' }),
    ],
  });
  expect([[], ['Ships']].map((on) => scoreTable(module, [typed(1, 20)], on)[0].total)).toEqual([20, 1]);
});

test.each([
  [{ calcs: [{ type: 'rank', var1: 'a', points: '1' }] }, 'error unknown-type'],
  [{ 'x-calcs': [{ type: 'rank', var1: 'a' }] }, 'error missing-key'],
  [{ 'x-calcs': [{ type: 'rank', var1: 'a', points: '1', ties: 'coin' }] }, 'error bad-value'],
  [{ 'x-calcs': [{ type: 'rank', var1: 'a', points: '1', players: 'many' }] }, 'error bad-value'],
  [{ 'x-tieBreakers': [{ var1: 'b' }] }, 'warning unset-variable'],
  [{ ui: [box('a', { 'x-min': 3, 'x-max': 2 })] }, 'error bad-value'],
])('bad addition %# is reported at its line', (root, code) => {
  expect(codes(read({ ui: [box('a')], ...root }))).toEqual([
    expect.stringMatching(new RegExp(`^${code}:\\d+$`)),
  ]);
});

test.each(Object.entries(MODULES))(
  '%s survives being written and read, and its strict form is plain',
  (_id, module) => {
    expect(readModule(source(writeModule(module))).value).toEqual(module);
    const strict = writeModule(module, { strict: true });
    expect(textOf(strict)).not.toContain('<key>x-');
    expect(strictLosses(readModule(source(strict)).value)).toEqual([]);
  },
);

test('strict export names each thing that it leaves out', () => {
  const module = load({
    ui: [
      box('Fish', { 'x-max': 5, 'x-expansion': 'Ships', 'x-hint': 'a' }),
      { title: 'Flag', type: 'seg', values: 'No,Yes', points: '0,2', 'x-exclusive': true },
    ],
    'x-calcs': [{ type: 'rank', var1: 'Fish', points: '3' }],
    'x-tieBreakers': [{ title: 'Most fish', var1: 'Fish' }],
    'x-lowestWins': true,
  });
  expect(strictLosses(module).map(({ message }) => /“(.*)”/.exec(message)[1])).toEqual([
    'Award for Fish',
    'Ships',
    'Fish',
    'Flag',
    'Harbour',
    'Most fish',
    'x-hint',
  ]);
});

describe('a total explains itself', () => {
  test.each([
    ['agricola', { House: 1, Rooms: '4' }, 'Rooms', '4 rooms × clay 1 = 4'],
    ['agricola', { 'Card points': '3+4+12-2' }, 'Card points', '3+4+12-2 = 17'],
    ['agricola', {}, 'Fields', 'Untouched, so 0-1'],
    ['7-wonders', { Coins: '14' }, 'Coins', '14 coins ÷ 3, rounded down = 4'],
    [
      '7-wonders',
      { Compasses: '3', Gears: '2', Tablets: '1', 'Wild symbols': '1' },
      'Science',
      '3² compasses + 2² gears + 2² tablets (1 wild) + 2 sets × 7 = 31',
    ],
    ['scythe', { Popularity: '10' }, 'per star', '10 popularity, in 7-12 = 4'],
    ['puerto-rico', { Colonists: '20' }, 'Fortress', 'Does not apply'],
    ['wingspan', { 'Round 2 goal items': '2' }, 'Round 2 goal items', '2 round 2 items, 2 tied for 1st = 3'],
  ])('%s, %j', (id, byTitle, title, text) => {
    const module = MODULES[id];
    const players = [answersTo(module, byTitle), answersTo(module, byTitle)];
    const workings = explain(module, players, [], 1);
    expect(workings).toContainEqual(expect.objectContaining({ title, text }));
    expect(workings.reduce((sum, { points }) => sum + (points ?? 0), 0)).toBe(totals(module, ...players)[1]);
  });
});

test('a calc’s points stand beside its count, or else below its inputs', () => {
  const shape = (module) =>
    rowsOf(module, [], 3).map(({ title, control, calc }) =>
      control ? `${title}${calc === undefined ? '' : ' *'}` : `= ${title}`,
    );
  expect(shape(MODULES.agricola)).toEqual(expect.arrayContaining(['House', 'Rooms *', 'Begging cards *']));
  expect(shape(MODULES.cascadia).slice(7, 10)).toEqual(['Mountain', '= Mountain majority', 'Forest']);
  const times = (var1) => ({ type: 'multiplyAdd', var1, fixed: 2 });
  const plain = load({ ui: [box('a'), box('b')], calcs: [times('_CURRENT_TOTAL_'), times('a'), times('a')] });
  expect(shape(plain)).toEqual(['a *', '= a × 2', 'b', '= Total so far × 2']);
});

test('rows that only break ties count as untouched only in a tie', () => {
  const module = load({
    ui: [box('a', { addAlso: true }), box('b', { addAlso: true }), box('c')],
    'x-tieBreakers': [{ var1: 'c' }],
  });
  const untouched = (...players) =>
    untouchedRows({ module, expansions: [], players: players.map((answers) => ({ answers })) }).map(
      ({ title }) => title,
    );
  expect([untouched(typed(1), {}), untouched(typed(1), typed(1))]).toEqual([['b'], ['b', 'c']]);
});

test('a sheet of rounds keeps one empty round ready', () => {
  let sheet = {
    moduleId: ROUND_BY_ROUND,
    module: generalModule(ROUND_BY_ROUND),
    expansions: [],
    players: withPlayer(withPlayer([])),
  };
  for (const seat of [1, 2]) sheet = applyEdit(sheet, { kind: 'answer', seat, control: 0, answer: '5' });
  expect(sheet.module.controls.map(({ title }) => title)).toEqual(['Round 1', 'Round 2']);
  expect(untouchedRows(sheet)).toEqual([]);
});

test('a player who takes another’s colour swaps with them', () => {
  const { players } = applyEdit(
    { players: withPlayer(withPlayer([])) },
    { kind: 'colour', seat: 1, colour: 2 },
  );
  expect(players.map(({ colour }) => colour)).toEqual([2, 1]);
});

test('keys pick a segment by number or by its first letters', () => {
  expect(['5', '12', 'c', 'x'].map((keys) => segmentForKeys(['0', '4-5', '8+', 'Clay'], keys))).toEqual([
    1,
    2,
    3,
    null,
  ]);
});

describe('the editor points out', () => {
  const found = (controls, calcs) =>
    allProblems(lint({ info: { name: 'Harbour' }, controls, calcs })).map(({ message }) => message);
  const times = (name, more) => ({ type: 'multiplyAdd', var1: [name], operand: 2, ...more });
  const brackets = (...ranges) =>
    found(
      [box('a')],
      [{ type: 'bracket', var1: ['a'], brackets: ranges.map(([low, high]) => ({ low, high, points: 1 })) }],
    );

  test('a variable that nothing sets, and one that is set too late', () => {
    expect(found([box('a')], [times('b'), times('c'), times('a', { outVarname: 'c' }), times('c')])).toEqual([
      expect.stringContaining('Nothing sets “b”'),
      expect.stringContaining('“c” is used before it is set'),
    ]);
  });

  test('unequal arrays', () => {
    const control = {
      type: 'segVar',
      title: '',
      varname: 'v',
      values: ['a', 'b'],
      points: [1, 2],
      cpoints: [1],
    };
    expect(found([control], [])).toEqual([expect.stringContaining('2 segments and 1 number')]);
  });

  test('gaps and overlaps, in any order', () => {
    expect(brackets([7, 8], [0, 6])).toEqual([]);
    expect(brackets([9, 12], [0, 6])).toEqual([expect.stringContaining('No bracket holds 7-8')]);
    expect(brackets([0, 20], [3, 3], [21, 22])).toEqual([expect.stringContaining('Two brackets hold 3.')]);
  });
});
