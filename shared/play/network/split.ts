// A rule has an instance for every combination of its variables. Where some of them matter to only a part of the body,
// that part becomes a relation of its own, and the two numbers of instances are added instead of multiplied.
import type { Budget } from '../engine/budget.ts';
import { binds, dependents, DOES, helperName, type Literal, type GdlRule, TRUE } from '../gdl/rules.ts';
import { signatureOf, type Term, variablesOf } from '../gdl/term.ts';

/** Literals to take out of a rule, and those that stay but must also give some of their variables a value. */
interface Part {
  literals: Literal[];
  guards: Literal[];
  variables: Set<string>;
}

/** Rules that mean the same, and ground to less. */
export function splitRules(rules: readonly GdlRule[], budget: Budget): GdlRule[] {
  const varying = new Set([...dependents(rules, TRUE), ...dependents(rules, DOES)]);
  const varies = ({ atom }: Literal): boolean => varying.has(signatureOf(atom));
  const split: GdlRule[] = [];
  const define = (variables: string[], body: Literal[], line: number): Literal => {
    const name = helperName(`part${split.length}`);
    const head: Term = variables.length === 0 ? name : [name, ...variables];
    split.push({ head, body, line });
    if (body.some(varies)) varying.add(signatureOf(head));
    return { atom: head, negated: false };
  };

  for (const { head, body, line } of rules) {
    let rest = body;
    while (rest.some(varies)) {
      const part = smallestPart(head, rest, varies, budget);
      if (!part) break;
      const shared = (terms: Term[]): string[] =>
        [...new Set(variablesOf(terms))].filter((name) => part.variables.has(name));
      const guards = part.guards.map((guard) => define(shared([guard.atom]), [guard], line));
      const taken = new Set(part.literals);
      rest = rest.filter((literal) => !taken.has(literal));
      rest.push(define(shared([head, ...atomsOf(rest)]), [...guards, ...part.literals], line));
    }
    split.push({ head, body: rest, line });
  }
  return split;
}

/** Of the parts that hold every use of some variable, the one with the fewest variables. */
function smallestPart(
  head: Term,
  body: Literal[],
  varies: (literal: Literal) => boolean,
  budget: Budget,
): Part | null {
  const own = new Map(body.map((literal) => [literal, variablesOf(literal.atom)]));
  const of = (literal: Literal): string[] => own.get(literal) ?? [];
  const [all, kept] = [body.flatMap(of), new Set(variablesOf(head))];
  const distinct = new Set(all);
  let smallest: Part | null = null;

  for (const variable of distinct) {
    if (kept.has(variable)) continue;
    budget.spend(all.length + body.length);
    const variables = new Set(body.filter((literal) => of(literal).includes(variable)).flatMap(of));
    if (variables.size >= (smallest?.variables.size ?? distinct.size)) continue;
    const isTest = (literal: Literal): boolean =>
      !varies(literal) && of(literal).every((name) => variables.has(name));
    const literals = body.filter((literal) => of(literal).includes(variable) || isTest(literal));

    const bound = new Set(literals.filter(binds).flatMap(of));
    const guards: Literal[] = [];
    for (const literal of body) {
      // A derived relation could be recursive, and as a guard it would then close loops that the game does not have.
      if (!binds(literal) || (varies(literal) && ![TRUE, DOES].includes(signatureOf(literal.atom)))) continue;
      const gained = of(literal).filter((name) => variables.has(name) && !bound.has(name));
      if (gained.length > 0) guards.push(literal);
      for (const name of gained) bound.add(name);
    }
    if (bound.size === variables.size) smallest = { literals, guards, variables };
  }
  return smallest;
}

function atomsOf(literals: readonly Literal[]): Term[] {
  return literals.map(({ atom }) => atom);
}
