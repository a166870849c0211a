import { dependents, DISTINCT, DOES, type GdlRule, TRUE } from '../gdl/rules.ts';
import { countSymbols, signatureOf, type Term, variablesOf } from '../gdl/term.ts';
import { type Budget, weigh } from './budget.ts';
import { FactSet } from './fact-set.ts';
import { compilePattern, intern, type Pattern } from './pattern.ts';
import { type Id, Terms } from './terms.ts';

export interface Relation {
  signature: string;
  /** What its truth can change with. */
  varies: 'never' | 'state' | 'moves';
  facts: FactSet;
  clauses: Clause[];
}

export interface Condition {
  pattern: Pattern;
  /** Null for `distinct`. */
  relation: Relation | null;
  negated: boolean;
  variables: number[];
  /** The steps of work that one use of it counts as. */
  weight: number;
}

/** A rule in numbers. The variables of its head come first. */
export interface Clause {
  head: Pattern;
  body: Condition[];
  headVariables: number;
  variables: number;
  weight: number;
  line: number;
}

/** Asks for the atoms of a relation that a ground or open term covers. */
export interface Question {
  relation: Relation;
  atom: Id;
}

/** A game's rules in the form that both engines work from. */
export class Program {
  readonly terms: Terms;
  readonly budget: Budget;
  readonly #relations = new Map<string, Relation>();
  readonly #varyWithState: Set<string>;
  readonly #varyWithMoves: Set<string>;

  constructor(rules: readonly GdlRule[], budget: Budget) {
    this.terms = new Terms(budget);
    this.budget = budget;
    this.#varyWithState = dependents(rules, TRUE);
    this.#varyWithMoves = dependents(rules, DOES);
    for (const rule of rules) {
      const relation = this.relation(signatureOf(rule.head));
      if (rule.body.length === 0) relation.facts.add(intern(this.terms, rule.head));
      else relation.clauses.push(this.#compile(rule));
    }
  }

  relation(signature: string): Relation {
    let relation = this.#relations.get(signature);
    if (!relation) {
      const varies = this.#varyWithMoves.has(signature)
        ? 'moves'
        : this.#varyWithState.has(signature)
          ? 'state'
          : 'never';
      relation = { signature, varies, facts: new FactSet(this.terms, this.budget), clauses: [] };
      this.#relations.set(signature, relation);
    }
    return relation;
  }

  /** The question that an atom asks, with a gap for each variable. */
  question(atom: Term): Question {
    return { relation: this.relation(signatureOf(atom)), atom: intern(this.terms, atom) };
  }

  #compile({ head, body, line }: GdlRule): Clause {
    const numbers = new Map<string, number>();
    const headPattern = compilePattern(this.terms, head, numbers);
    const headVariables = numbers.size;
    const conditions = body.map(({ atom, negated }) => ({
      pattern: compilePattern(this.terms, atom, numbers),
      relation: signatureOf(atom) === DISTINCT ? null : this.relation(signatureOf(atom)),
      negated,
      variables: [...new Set(variablesOf(atom))].map((name) => numbers.get(name) ?? 0),
      weight: weigh(countSymbols(atom)),
    }));
    const weight = weigh(countSymbols(head) + numbers.size);
    return { head: headPattern, body: conditions, headVariables, variables: numbers.size, weight, line };
  }
}
