// Random programs, thick with recursion and negation, against the plainest evaluation there is.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGINES, rulesOf } from './rulesheets.ts';

const VALUES = ['1', '2', '3'];
const VARIABLES = ['?a', '?b', '?c', '?d'];
/** A relation may use its own layer, and use or negate those below. */
const LAYERS = [
  ['e', 'f'],
  ['p', 'q'],
  ['r', 's'],
];

const argument = fc.constantFrom(...VARIABLES, ...VARIABLES, ...VALUES);
const atom = (names) => fc.tuple(fc.constantFrom(...names), argument, argument);
const pair = fc.tuple(fc.constantFrom(...VALUES), fc.constantFrom(...VALUES));

const rule = fc.constantFrom(1, 2).chain((layer) =>
  fc.record({
    head: atom(LAYERS[layer]),
    holds: fc.array(atom(LAYERS.slice(0, layer + 1).flat()), { minLength: 1, maxLength: 3 }),
    fails: fc.array(atom([...LAYERS.slice(0, layer).flat(), 'distinct']), { maxLength: 1 }),
  }),
);

/** Variables that nothing binds become a value. */
function madeSafe({ head, holds, fails }) {
  const safe = (parts) =>
    parts.map((part) => (VARIABLES.includes(part) && !holds.flat().includes(part) ? '1' : part));
  return { head: safe(head), holds, fails: fails.map(safe) };
}

const write = (parts) => `(${parts.join(' ')})`;

function derive(rules, given) {
  const known = new Set(given);
  for (const a of VALUES) for (const b of VALUES) if (a !== b) known.add(write(['distinct', a, b]));
  const assignments = VARIABLES.reduce(
    (all, name) => all.flatMap((some) => VALUES.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
  for (const layer of LAYERS) {
    for (let size = -1; size < known.size;) {
      size = known.size;
      for (const { head, holds, fails } of rules.filter(({ head }) => layer.includes(head[0]))) {
        for (const values of assignments) {
          const fill = (parts) => write(parts.map((part) => values[part] ?? part));
          const has = (parts) => known.has(fill(parts));
          if (holds.every(has) && !fails.some(has)) known.add(fill(head));
        }
      }
    }
  }
  return [...known].filter((fact) => /^\([pqrs] /.test(fact)).sort();
}

/** `e` is in the state and `f` is fixed. Each derived atom is a legal move, asked for once with gaps and once whole. */
function rulesheet(rules, fixed, order) {
  return [
    '(role gaps) (role whole) (legal gaps none) (legal whole none) (n 1) (n 2) (n 3)',
    '(<= (init (e ?x ?y)) (n ?x) (n ?y)) (<= (e ?x ?y) (true (e ?x ?y)))',
    ...fixed,
    ...rules.map(({ head, holds, fails }) =>
      write(['<=', write(head), ...fails.map((parts) => `(not ${write(parts)})`), ...holds.map(write)]),
    ),
    ...order.map((name) => `(<= (legal gaps (${name} ?x ?y)) (${name} ?x ?y))`),
    ...order.map((name) => `(<= (legal whole (${name} ?x ?y)) (n ?x) (n ?y) (${name} ?x ?y))`),
  ].join('\n');
}

test.each(ENGINES)('the %s engine derives exactly what follows', (_, engineOf) => {
  const facts = (name) =>
    fc.uniqueArray(
      pair.map((values) => write([name, ...values])),
      { minLength: 2, maxLength: 6 },
    );
  const programs = fc.record({
    rules: fc.array(rule.map(madeSafe), { minLength: 6, maxLength: 16 }),
    fixed: facts('f'),
    states: fc.array(facts('e'), { minLength: 2, maxLength: 3 }),
    order: fc.shuffledSubarray(LAYERS.slice(1).flat(), { minLength: 4 }),
    first: fc.constantFrom(0, 1),
  });
  fc.assert(
    fc.property(programs, ({ rules, fixed, states, order, first }) => {
      const { game, machine } = engineOf(rulesOf(rulesheet(rules, fixed, order)));
      for (const state of states) {
        machine.start(state, 1);
        machine.moveCount(0, first);
        const expected = [...derive(rules, [...fixed, ...state]), 'none'];
        expect(game.legal(state)).toEqual([expected, expected]);
      }
    }),
    { numRuns: 500 },
  );
});
