import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeRule } from '#shared/randomizer/rule-words.ts';
import { faultIn, formatRule, parseFilter, parseRule, testOf } from '#shared/randomizer/rule.ts';

test('rules survive being written and read back', () => {
  const value = fc.stringMatching(/^[a-z,:=\\+ ]{1,8}$/).map((text) => text.trim() || 'x or tag=y');
  const clause = fc.record({
    field: fc.constantFrom('tag', 'price', 'expansion'),
    values: fc.array(value, { minLength: 1 }),
    negated: fc.boolean(),
  });
  const bound = fc
    .tuple(fc.array(clause, { minLength: 1 }), fc.nat(9), fc.constantFrom(0, 3, Infinity))
    .map(([filter, min, more]) => ({ filter, min, max: min + more }));
  fc.assert(
    fc.property(fc.array(bound, { minLength: 1 }), (rule) => {
      expect(parseRule(formatRule(rule))).toEqual(rule);
    }),
  );
});

test.each([
  ['tag=village:1..', 'at least 1 card tagged village'],
  [' Price = 2, 3 : 2..4 ', '2 to 4 cards costing 2 or 3'],
  ['tag=attack:..0 or tag=reaction:2', 'no cards tagged attack, or exactly 2 cards tagged reaction'],
  ['price=6.. and expansion!=x:..1', 'at most 1 card costing 6 or more not from X'],
])('%s reads as “%s”', (text, words) => {
  expect(describeRule(parseRule(text), (_field, id) => id.toUpperCase())).toBe(words);
});

test.each([
  ['tag=village', /how many/],
  ['village:1..', /FIELD=VALUE/],
  ['colour=red:1..', /“colour”/],
  ['tag=:1..', /no value/],
  ['tag=a:', /whole numbers/],
  ['tag=a:one..', /whole numbers/],
  ['tag=a:-1..', /whole numbers/],
  ['tag=a:1.5..', /whole numbers/],
  ['tag=a:3..2', /at least 3 and at most 2/],
])('%s is refused', (text, cause) => {
  expect(faultIn(text, parseRule)).toMatch(cause);
});

test.each([
  ['price=3', ['3', '3+', '3*']],
  ['price=3+', ['3+']],
  ['price=3p,?', ['3P', '?']],
  ['price=4..', ['13']],
  ['price=..3', ['0', '3', '3+', '3*']],
])('%s matches %j', (filter, expected) => {
  const prices = ['0', '3', '3+', '3*', '3P', '3D', '3+3D', '13', '?', ''];
  expect(prices.filter((price) => testOf(parseFilter(filter))({ price }))).toEqual(expected);
});
