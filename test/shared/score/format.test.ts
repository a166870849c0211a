import fc from 'fast-check';
import { buildBinary, parse } from 'plist';
import { expect, test } from 'vitest';
import { readModule } from '#shared/score/read.ts';
import { writeModule } from '#shared/score/write.ts';
import { phrase, resavings } from '#test/support/arbitraries.ts';
import { codes, source, textOf } from '#test/support/files.ts';
import { modulePlist, plist } from '#test/support/samples.ts';

const read = (content) => readModule(source(content, 'Harbour.plist'));
const fish = { title: 'Fish', type: 'textboxVar', varname: 'fish' };

const amount = fc.integer({ min: -400, max: 400 }).map((quarters) => quarters / 4);
const names = fc.array(phrase, { minLength: 1, maxLength: 3 });
const colour = fc.array(fc.nat(255), { minLength: 4, maxLength: 4 });
const unknown = fc.record({
  'x-more': fc.oneof(
    phrase,
    amount,
    fc.boolean(),
    names,
    fc.constant({ $date: '2010-05-01T12:00:00.000Z' }),
    fc.constant({ $data: 'AQID' }),
  ),
});
const record = (required, optional) =>
  fc.record({ ...required, ...optional, unknown }, { requiredKeys: Object.keys(required) });
const control = (type, required = {}, optional = {}) =>
  record(
    { type: fc.constant(type), title: phrase, ...required },
    { color: colour, tint: colour, ...optional },
  );
const calc = (type, required) =>
  record(
    { type: fc.constant(type), var1: names, ...required },
    { title: phrase, controlVar: names, outVarname: phrase },
  );
const three = (item) => fc.array(item, { minLength: 3, maxLength: 3 });
const operand = fc.oneof(amount, names);
const anyModule = record(
  {
    info: record({ name: phrase }, { version: phrase, author: phrase, downloadURL: phrase }),
    controls: fc.array(
      fc.oneof(
        control('label'),
        control('textbox'),
        control('textboxVar', { varname: phrase, addAlso: fc.boolean() }),
        control('seg', { values: three(phrase), points: three(amount) }),
        control(
          'segVar',
          { varname: phrase, values: three(phrase), points: three(amount) },
          { cpoints: three(amount) },
        ),
      ),
    ),
    calcs: fc.array(
      fc.oneof(
        calc('multiplyAdd', { operand }),
        calc('divideAdd', { operand, roundDown: fc.boolean() }),
        calc('bracket', { brackets: three(fc.record({ low: amount, high: amount, points: amount })) }),
      ),
    ),
  },
  {},
);

test('modules survive being written and read back, as XML and as binary', () => {
  fc.assert(
    fc.property(anyModule, (module) => {
      const bytes = writeModule(module);
      expect(read(bytes).value).toEqual(module);
      expect(read(buildBinary(parse(textOf(bytes)))).value).toEqual(module);
    }),
  );
});

test('a strict module has no x- keys, and keeps other unknown ones', () => {
  const { value } = read(modulePlist([{ ...fish, 'x-hint': 'a', font: 'b' }]));
  expect(read(writeModule(value, { strict: true })).value.controls[0].unknown).toEqual({ font: 'b' });
});

test('numbers, flags and lists are read however they are written', () => {
  const tidy = read(
    modulePlist(
      [{ ...fish, addAlso: true }],
      [{ type: 'bracket', var1: 'fish', values: '-5--1,0-9', points: '-1,2.5' }],
    ),
  );
  const loose = read(
    modulePlist(
      [{ Title: 'Fish', TYPE: 'TextBoxVar', varName: ' fish ', addAlso: 'yes' }],
      [{ type: 'bracket', var1: ['fish'], values: ['−5 – −1', '0–9'], points: [-1, '2.5'] }],
    ),
  );
  expect(loose).toEqual(tidy);
  expect(tidy.value.calcs[0].brackets).toEqual([
    { low: -5, high: -1, points: -1 },
    { low: 0, high: 9, points: 2.5 },
  ]);
});

const accented = modulePlist([{ title: 'Café', type: 'seg', values: ['non', 'déjà'], points: [0, 3] }]);
test.each(resavings(accented))('a file with %s reads the same', (_how, bytes) => {
  expect(read(bytes)).toEqual(read(accented));
});

test.each([
  [[{ title: 'A', type: 'slider' }], [], 'error unknown-type:10'],
  [[{ title: 'A' }], [], 'error missing-key:8'],
  [[{ title: 'A', type: 'textboxVar' }], [], 'error missing-key:8'],
  [[{ type: 'seg', values: 'a,b', points: '1' }], [], 'error unequal-lengths:11'],
  [
    [{ type: 'segVar', varname: 'v', values: 'a,b', points: '1,2', cpoints: '1' }],
    [],
    'error unequal-lengths:13',
  ],
  [[{ type: 'seg', values: 'a,b', points: '1,two' }], [], 'error bad-value:11'],
  [[{ type: 'textbox', color: 'red' }], [], 'warning bad-colour:10'],
  [[fish], [{ type: 'multiplyAdd', var1: 'fish' }], 'error no-operand:15'],
  [[fish], [{ type: 'bracket', var1: 'fish', values: 'few', points: '1' }], 'error bad-value:18'],
  [[fish], [{ type: 'multiplyAdd', var1: 'fsh', fixed: 2 }], 'warning unset-variable:15'],
])('fault %# is reported once, at its line', (ui, calcs, code) => {
  expect(codes(read(modulePlist(ui, calcs)))).toEqual([code]);
});

test.each([
  ['another program’s plist', plist({ CFBundleName: 'App' }), 'not-a-module'],
  [
    'an integer that is none',
    modulePlist([]).replace('<string>Harbour</string>', '<integer>12abc</integer>'),
    'bad-plist',
  ],
  ['a key without a value', modulePlist([]).replace('<string>Harbour</string>', ''), 'bad-plist'],
  ['a binary plist cut short', buildBinary({ ui: [fish] }).subarray(0, 50), 'bad-plist'],
])('%s is refused', (_what, content, code) => {
  expect(read(content)).toMatchObject({ value: null, problems: [{ code }] });
});

test('a file of nothing but faults is given up on', () => {
  const { value, problems } = readModule(source(modulePlist(Array.from({ length: 5000 }, () => ({})))));
  expect([value, problems.length, problems[0].code]).toEqual([null, 201, 'limit']);
});
