import { argumentsOf, isVariable, nameOf, type Term } from '../gdl/term.ts';
import { ANY, type Id, type Terms } from './terms.ts';

/** A term of a rule: a ground term's number, `~n` for the rule's nth variable, or a compound with variables. */
export type Pattern = number | { functor: number; parts: Pattern[] };

/** The value of each of a rule's variables, or ANY while it has none. */
export type Bindings = Id[];

/** Numbers new variables in `variables` as it meets them. */
export function compilePattern(terms: Terms, term: Term, variables: Map<string, number>): Pattern {
  const name = nameOf(term);
  if (isVariable(term)) {
    if (!variables.has(name)) variables.set(name, variables.size);
    return ~(variables.get(name) ?? 0);
  }
  const parts = argumentsOf(term).map((part) => compilePattern(terms, part, variables));
  const pattern = { functor: terms.functor(name, parts.length), parts };
  return parts.every((part) => typeof part === 'number' && part >= 0) ? fill(terms, pattern, []) : pattern;
}

export function intern(terms: Terms, term: Term): Id {
  return fill(terms, compilePattern(terms, term, new Map()), []);
}

export function fill(terms: Terms, pattern: Pattern, bindings: Bindings): Id {
  if (typeof pattern === 'number') return pattern >= 0 ? pattern : (bindings[~pattern] ?? ANY);
  for (const part of pattern.parts) terms.push(fill(terms, part, bindings));
  return terms.make(pattern.functor, pattern.parts.length);
}

/** Binds the pattern's variables to the ground parts of `term`, and says whether the two can agree. */
export function match(terms: Terms, pattern: Pattern, term: Id, bindings: Bindings): boolean {
  if (typeof pattern === 'number') {
    if (pattern >= 0) return terms.covers(term, pattern);
    if (terms.isOpen(term)) return true;
    if (bindings[~pattern] === ANY) bindings[~pattern] = term;
    return bindings[~pattern] === term;
  }
  if (terms.functorOf(term) !== pattern.functor) return term === ANY;
  const { parts } = pattern;
  for (let i = 0; i < parts.length; i++)
    if (!match(terms, parts[i] ?? ANY, terms.argument(term, i), bindings)) return false;
  return true;
}
