import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseTerm } from '#shared/play/gdl/kif.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { formatTerm } from '#shared/play/gdl/term.ts';
import { read, shippedText } from './rulesheets.ts';

const GAME = '(role a) (legal a go) (<= terminal (true done)) (next done) (goal a 100) (p 1) (q 1)\n';

test('a term survives being written and read back', () => {
  const symbol = fc.stringMatching(/^[\w+<>-]{1,4}$/);
  const { term } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      symbol,
      fc
        .tuple(symbol, fc.array(tie('term'), { minLength: 1, maxLength: 3 }))
        .map(([name, parts]) => [name, ...parts]),
    ),
  }));
  fc.assert(fc.property(term, (value) => void expect(parseTerm(formatTerm(value))).toEqual(value)));
});

test('roles keep their order and spelling, and keywords may be in capitals', () => {
  const { value, problems } = read(
    '(ROLE White) (Role black) (role White) (LEGAL White go) (GOAL White 0) (<= TERMINAL (NOT (TRUE x)))',
  );
  expect(problems).toEqual([]);
  expect(value.roles).toEqual(['White', 'black']);
});

describe('the same rules are read', () => {
  const text = shippedText('tic-tac-toe');
  test.each([
    ['with CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['with CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['after a BOM', Buffer.from(`\ufeff${text}`)],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['with a comment in Latin-1', Buffer.from(`; café (${text}`, 'latin1')],
    ['with tabs and no-break spaces', Buffer.from(text.replaceAll(' (', '\t(').replaceAll(' ?', '\u00a0?'))],
    ['with a bare relation in parentheses', Buffer.from(text.replaceAll('<= terminal', '<= (terminal)'))],
  ])('%s', (_, bytes) => {
    expect(readRules({ file: 'game.kif', bytes })).toEqual(read(text));
  });
});

test.each([
  ['(<= (r ?x)\n  (p ?x)\n(<= s (q 1))', 'syntax', 2, 'never closed'],
  ['\n(r 1', 'syntax', 3, 'never closed'],
  ['(r 1)\n(r 2))', 'syntax', 3, 'closes nothing'],
  ['(r ())', 'syntax', 2, 'nothing between'],
  ['(<= r (?x 1))', 'syntax', 2, '?x'],
  ['(<= r ((p 1)))', 'syntax', 2, '(p 1)'],
  ['(<= r (p ?x) ?x)', 'syntax', 2, 'variable ?x'],
  ['(<=)', 'syntax', 2, 'no head'],
  ['(<= r (not (p 1) (q 1)))', 'syntax', 2, 'one condition'],
  ['(legal go)', 'syntax', 2, '"legal" takes 2 arguments'],
  ['(<= (true x) (p 1))', 'syntax', 2, '"true" can only be a condition'],
  [`(r ${'(f '.repeat(100)}x${')'.repeat(101)}`, 'nesting-limit', 2, '100'],
  ['(r ?x)', 'unsafe-rule', 2, '?x'],
  ['\n(<= (r ?x ?y)\n (p ?x))', 'unsafe-rule', 3, '?y'],
  ['(<= r (not (p ?x)))', 'unsafe-rule', 2, '?x'],
  ['(<= r (p ?x) (distinct ?x ?y))', 'unsafe-rule', 2, '?y'],
  ['(<= (r ?x) (or (p ?x) (q 1) (q 2)))', 'unsafe-rule', 2, '?x'],
  ['(<= r (not r))', 'negation-cycle', 2, '(not r)'],
  ['(<= r s)\n(<= s (or (p 2) (not t)))\n(<= t r)', 'negation-cycle', 3, '(not t)'],
  ['(<= (goal a 0) (not (goal a 50)))\n(<= (goal ?r 50) (goal ?r 0))', 'negation-cycle', 2, '(goal a 50)'],
  ['(<= moved (does a go))\n(<= (legal a stop) moved)', 'misplaced-keyword', 3, '"does"'],
  ['(<= (init x) (true y))', 'misplaced-keyword', 2, '"true"'],
  ['(<= (role ?x) (p ?x))', 'misplaced-keyword', 2, 'plain fact'],
  [`(<= (r ?x) (p ?x) ${'(or (p ?x) (not (q ?x))) '.repeat(40)})`, 'rules-too-large', 2, '1,000,000'],
])('%j is refused with its line and cause', (text, code, line, cause) => {
  expect(read(GAME + text)).toEqual({
    value: null,
    problems: [{ severity: 'error', code, file: 'game.kif', line, message: expect.stringContaining(cause) }],
  });
});

test('every faulty rule is reported at once', () => {
  const { problems } = read(`${GAME}(r ?x)\n(<= s (not s))\n(t ?y)`);
  expect(problems.map(({ code, line }) => [code, line])).toEqual([
    ['unsafe-rule', 2],
    ['negation-cycle', 3],
    ['unsafe-rule', 4],
  ]);
});

test.each([
  ['', 'no-roles'],
  ['Only some words.', 'no-roles'],
  ['(role a)', 'no-moves'],
])('%j is not a game', (text, code) => {
  expect(read(text)).toMatchObject({ value: null, problems: [{ code }] });
});

test('a flood of faults or roles gives a short answer', () => {
  const lines = (write) => Array.from({ length: 1000 }, (_, i) => write(i)).join('\n');
  expect(read(GAME + lines((i) => `(r ?x${i})`)).problems).toHaveLength(20);
  expect(read(GAME + lines((i) => `(role r${i})`))).toMatchObject({
    value: null,
    problems: [{ code: 'rules-too-large' }],
  });
});

test('what is only missing gives a warning', () => {
  const { value, problems } = read('(role a)\n(<= (legal a go) (tpyo 1))');
  expect(value).not.toBeNull();
  expect(problems.map(({ code, line }) => [code, line])).toEqual([
    ['no-ending', undefined],
    ['no-goals', undefined],
    ['undefined-relation', 2],
  ]);
});
