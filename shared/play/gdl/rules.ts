import { signatureOf, type Term } from './term.ts';

/** One condition of a rule. `(distinct a b)` is an atom like any other here. */
export interface Literal {
  atom: Term;
  negated: boolean;
}

/** The head holds wherever the whole body does. A fact is a rule with no body. */
export interface GdlRule {
  head: Term;
  body: Literal[];
  line: number;
}

/** A rulesheet that has passed every check, with each `or` multiplied out or given a relation of its own. */
export interface Rules {
  file: string;
  roles: string[];
  rules: GdlRule[];
}

export const DISTINCT = 'distinct/2';
export const TRUE = 'true/1';
export const DOES = 'does/2';

/** Whether a literal can give its variables their values, rather than only test them. */
export function binds({ atom, negated }: Literal): boolean {
  return !negated && signatureOf(atom) !== DISTINCT;
}

/** Names a relation of our own making. No rulesheet can spell it, because `;` starts a comment. */
export function helperName(hint: string): string {
  return `;${hint}`;
}

export function isHelper(name: string): boolean {
  return name.startsWith(';');
}

/** The signatures of a relation and of all that depend on it, however indirectly. */
export function dependents(rules: readonly GdlRule[], signature: string): Set<string> {
  const uses = rules.flatMap(({ head, body }) => body.map(({ atom }) => ({ head, used: signatureOf(atom) })));
  const users = Map.groupBy(uses, ({ used }) => used);
  const found = new Set([signature]);
  for (const used of found) for (const { head } of users.get(used) ?? []) found.add(signatureOf(head));
  return found;
}
