import { NO_FACTS } from './fact-set.ts';
import { type Bindings, fill, match } from './pattern.ts';
import type { JoinPlan, Turn } from './plan.ts';
import type { Program, Relation } from './program.ts';
import { ANY, type Id } from './terms.ts';

export interface Oracle {
  /** The atoms that a question covers, or null if they must be worked out first. */
  lookUp(relation: Relation, atom: Id, negated: boolean): readonly Id[] | null;
}

/** The rows of a test that passed: one, which binds nothing. */
const PASSED: readonly Id[] = [ANY];

/** Goes through the solutions of a rule's body by backtracking. It can pause, so that rules need no call stack. */
export class Join {
  readonly plan: JoinPlan;
  readonly bindings: Bindings;
  readonly #program: Program;
  readonly #rows: (readonly Id[])[] = [];
  readonly #cursors: number[] = [];
  #depth = 0;
  #descending = true;

  constructor(program: Program, plan: JoinPlan, bindings: Bindings) {
    this.#program = program;
    this.plan = plan;
    this.bindings = bindings;
  }

  /** After 'solved' the solution is in `bindings`. After 'waiting' the same question is asked again. */
  next(oracle: Oracle): 'solved' | 'waiting' | 'done' {
    const { terms, budget } = this.#program;
    const { bindings, plan } = this;
    while (this.#depth >= 0) {
      const depth = this.#depth;
      const step = plan.steps[depth];
      if (!step) {
        this.#back();
        return 'solved';
      }
      budget.spend(step.weight);
      if (this.#descending) {
        const rows = this.#rowsOf(step, oracle);
        if (!rows) return 'waiting';
        this.#rows[depth] = rows;
        this.#cursors[depth] = 0;
      } else for (const variable of step.fresh) bindings[variable] = ANY;

      const cursor = this.#cursors[depth] ?? 0;
      const rows = this.#rows[depth] ?? NO_FACTS;
      if (cursor >= rows.length) {
        this.#back();
        continue;
      }
      this.#cursors[depth] = cursor + 1;
      this.#descending = step.fresh.length === 0 || match(terms, step.pattern, rows[cursor] ?? ANY, bindings);
      if (this.#descending) this.#depth++;
    }
    return 'done';
  }

  /** Passes over the other solutions that give the same head. */
  skipRepeats(): void {
    for (; this.#depth >= this.plan.decisive; this.#depth--)
      for (const variable of this.plan.steps[this.#depth]?.fresh ?? []) this.bindings[variable] = ANY;
  }

  #back(): void {
    this.#depth--;
    this.#descending = false;
  }

  #rowsOf({ pattern, relation, negated }: Turn, oracle: Oracle): readonly Id[] | null {
    if (!relation) return this.#differ(pattern) === negated ? NO_FACTS : PASSED;
    const rows = oracle.lookUp(relation, fill(this.#program.terms, pattern, this.bindings), negated);
    if (!rows || !negated) return rows;
    return rows.length > 0 ? NO_FACTS : PASSED;
  }

  #differ(distinct: Turn['pattern']): boolean {
    const { terms } = this.#program;
    if (typeof distinct === 'number') return terms.argument(distinct, 0) !== terms.argument(distinct, 1);
    const { parts } = distinct;
    return fill(terms, parts[0] ?? ANY, this.bindings) !== fill(terms, parts[1] ?? ANY, this.bindings);
  }
}
