// Answers questions from the top down and keeps each answer for as long as it holds. A question that leads
// back to itself gets the answers found so far, and the whole cycle is repeated until it finds no more.
import { RulesError } from '../gdl/rules-error.ts';
import { DOES, TRUE } from '../gdl/rules.ts';
import { Join, type Oracle } from './join.ts';
import { type Bindings, fill, match } from './pattern.ts';
import { type JoinPlan, planBody } from './plan.ts';
import type { Clause, Program, Question, Relation } from './program.ts';
import { AnswerTable } from './table.ts';
import { ANY, type Id } from './terms.ts';

/** What a table costs in steps of work. It is high so that the budget also limits memory. */
const TABLE_STEPS = 30;
/** A plan is found by a mask of the head's bound variables, so only this many can be bound in advance. */
const MASK_BITS = 30;

export class Prover implements Oracle {
  readonly #program: Program;
  readonly #plans = new Map<Clause, Map<number, JoinPlan>>();
  readonly #tables = {
    never: new Map<Id, AnswerTable>(),
    state: new Map<Id, AnswerTable>(),
    moves: new Map<Id, AnswerTable>(),
  };
  /** Each of these waits for the next. */
  readonly #active: AnswerTable[] = [];
  /** The active tables, and those that cannot be complete before one of them is. */
  readonly #pending: AnswerTable[] = [];
  #found = 0;

  constructor(program: Program) {
    this.#program = program;
  }

  /** Takes `(true …)` atoms, and forgets the moves. */
  setState(atoms: readonly Id[]): void {
    this.#program.relation(TRUE).facts.replace(atoms);
    this.#tables.state = new Map();
    this.setMoves([]);
  }

  /** Takes `(does …)` atoms. */
  setMoves(atoms: readonly Id[]): void {
    this.#program.relation(DOES).facts.replace(atoms);
    this.#tables.moves = new Map();
  }

  ask({ relation, atom }: Question): readonly Id[] {
    try {
      for (;;) {
        const answers = this.lookUp(relation, atom);
        if (answers) return answers;
        for (let table = this.#active.at(-1); table; table = this.#active.at(-1)) this.#work(table);
      }
    } catch (thrown) {
      const table = this.#active.at(-1);
      const line = table?.clauses[table.clause]?.line;
      this.#active.length = 0;
      this.#release(0, false);
      throw thrown instanceof RulesError
        ? new RulesError(thrown.problem.code, thrown.message, { line })
        : thrown;
    }
  }

  lookUp(relation: Relation, atom: Id): readonly Id[] | null {
    if (relation.clauses.length === 0) return relation.facts.find(atom);
    const tables =
      relation.varies === 'never'
        ? this.#tables.never
        : relation.varies === 'state'
          ? this.#tables.state
          : this.#tables.moves;
    let table = tables.get(atom);
    if (!table) {
      this.#program.budget.spend(TABLE_STEPS);
      table = new AnswerTable(atom, relation.clauses);
      for (const fact of relation.facts.find(atom)) table.add(fact);
      tables.set(atom, table);
    }
    if (table.complete) return table.answers;
    const asker = this.#active.at(-1);
    if (asker && table.place >= 0) {
      asker.leansOn = Math.min(asker.leansOn, table.place, table.leansOn);
      return table.answers;
    }
    table.beginPass(this.#pending.length, this.#found);
    this.#pending.push(table);
    this.#active.push(table);
    return null;
  }

  /** Goes on until the table needs another, or its pass ends. */
  #work(table: AnswerTable): void {
    const { terms, budget } = this.#program;
    const open = terms.isOpen(table.atom);
    while (open || table.answers.length === 0) {
      const clause = table.clauses[table.clause];
      if (!clause) {
        this.#endPass(table);
        return;
      }
      const join = (table.join ??= this.#join(clause, table.atom));
      const outcome = join?.next(this);
      if (outcome === 'waiting') return;
      if (join && outcome === 'solved') {
        budget.spend(clause.weight);
        const answer = fill(terms, clause.head, join.bindings);
        if (terms.covers(table.atom, answer) && table.add(answer)) this.#found++;
        join.skipRepeats();
      } else {
        table.clause++;
        table.join = null;
      }
    }
    // A ground question has its one answer. What it left half done starts again if it is asked for.
    this.#active.pop();
    this.#release(table.place, false);
    table.complete = true;
  }

  #endPass(table: AnswerTable): void {
    if (table.leansOn === table.place && this.#found > table.foundBefore) {
      this.#release(table.place + 1, false);
      table.beginPass(table.place, this.#found);
      return;
    }
    this.#active.pop();
    if (table.leansOn >= table.place) this.#release(table.place, true);
  }

  #release(place: number, complete: boolean): void {
    while (this.#pending.length > place) {
      const table = this.#pending.pop();
      if (!table) return;
      table.place = -1;
      table.join = null;
      table.complete = complete;
    }
  }

  #join(clause: Clause, atom: Id): Join | null {
    const { terms, budget } = this.#program;
    budget.spend(clause.weight);
    const bindings: Bindings = [];
    for (let i = 0; i < clause.variables; i++) bindings.push(ANY);
    if (!match(terms, clause.head, atom, bindings)) return null;
    let mask = 0;
    for (let i = 0; i < clause.headVariables; i++) {
      if (i >= MASK_BITS) bindings[i] = ANY;
      else if (bindings[i] !== ANY) mask |= 1 << i;
    }
    let plans = this.#plans.get(clause);
    if (!plans) this.#plans.set(clause, (plans = new Map<number, JoinPlan>()));
    let plan = plans.get(mask);
    if (!plan) plans.set(mask, (plan = this.#plan(clause, bindings)));
    return new Join(this.#program, plan, bindings);
  }

  /** Authors order their conditions for a prover like this one, so only `does`, with its few rows, moves up. */
  #plan(clause: Clause, bindings: Bindings): JoinPlan {
    const does = this.#program.relation(DOES);
    const given = bindings.flatMap((value, variable) => (value === ANY ? [] : [variable]));
    return planBody(clause, given, ({ relation }) => (relation === does ? 0 : 1), this.#program.budget);
  }
}
