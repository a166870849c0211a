// Finds rules that depend on their own negation. Going by the names of relations is not enough: real games,
// such as futoshiki4 and hexPie, define (goal ?r 0) as "not (goal ?r 100)", which is no cycle.
import { components } from './components.ts';
import type { Literal, GdlRule } from './rules.ts';
import { countSymbols, isVariable, signatureOf, type Term } from './term.ts';

export interface NegativeCycle {
  rule: GdlRule;
  literal: Literal;
}

/** Beyond this many comparisons of symbols, the names of relations decide. */
const MOST_COMPARISONS = 20_000_000;

export function negativeCycles(rules: readonly GdlRule[]): NegativeCycle[] {
  const definitions = Map.groupBy(rules, ({ head }) => signatureOf(head));
  const rulesOf = (signature: string): GdlRule[] => definitions.get(signature) ?? [];
  const usedBy = (signature: string): string[] =>
    rulesOf(signature).flatMap(({ body }) => body.map(({ atom }) => signatureOf(atom)));

  let comparisons = 0;
  return components(definitions.keys(), usedBy).flatMap((signatures) => {
    const [names, group] = [new Set(signatures), signatures.flatMap(rulesOf)];
    const suspect = findNegation(group, (atom) => names.has(signatureOf(atom)));
    if (suspect.length === 0) return [];
    comparisons += group.length * countSymbols(group.flatMap(({ body }) => body.map(({ atom }) => atom)));
    return comparisons > MOST_COMPARISONS ? suspect : cyclesByHead(group);
  });
}

function cyclesByHead(group: GdlRule[]): NegativeCycle[] {
  const usedBy = ({ body }: GdlRule): GdlRule[] =>
    group.filter(({ head }) => body.some(({ atom }) => overlap(atom, head)));
  return components(group, usedBy).flatMap((cycle) =>
    findNegation(cycle, (atom) => cycle.some(({ head }) => overlap(atom, head))),
  );
}

function findNegation(rules: GdlRule[], isInside: (atom: Term) => boolean): NegativeCycle[] {
  for (const rule of rules) {
    const literal = rule.body.find(({ atom, negated }) => negated && isInside(atom));
    if (literal) return [{ rule, literal }];
  }
  return [];
}

/** Whether two terms could be the same, if each place of a variable could hold anything. */
function overlap(a: Term, b: Term): boolean {
  if (isVariable(a) || isVariable(b)) return true;
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.length === b.length && a.every((part, index) => overlap(part, b[index] ?? ''));
}
