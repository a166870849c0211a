// Finds every atom that could ever hold, and each way in which it could. It plays all states and all moves at
// once, and takes every negation that varies to succeed. So it may find too much, but never too little, and it
// needs neither `base` nor `input`.
import { NO_FACTS } from '../engine/fact-set.ts';
import { Join, type Oracle } from '../engine/join.ts';
import { type Bindings, fill, match } from '../engine/pattern.ts';
import { type Cost, type JoinPlan, planBody } from '../engine/plan.ts';
import type { Clause, Condition, Program, Question, Relation } from '../engine/program.ts';
import { Prover } from '../engine/prover.ts';
import { ANY, type Id } from '../engine/terms.ts';
import { DOES, TRUE } from '../gdl/rules.ts';
import type { Term } from '../gdl/term.ts';

/** Atoms that must all hold; `~atom` is one that must not. What never varies has been left out. */
export type Body = number[];

/** For each atom, the bodies that make it hold. Those of `true` and `does` have none. */
export type Grounding = Map<Id, Body[]>;

/** A new atom that matches the condition may give the clause new instances. */
interface Trigger {
  owner: Relation;
  clause: Clause;
  condition: Condition | null;
  plan?: JoinPlan;
}

const ROOTS: Term[] = [['init', '?'], ['next', '?'], ['legal', '?', '?'], ['goal', '?', '?'], 'terminal'];

/** What each literal of a kept body costs in steps of work. It is high so that the budget also limits memory. */
const LITERAL_STEPS = 8;

/** Follows the variables that are already bound, and lets fixed relations narrow the search first. */
const COST: Cost = ({ variables, relation }, unbound) =>
  (unbound === variables.length ? 100 : 0) + unbound + (relation?.varies === 'never' ? 0 : 0.5);

/** Uses the program up: the facts of its varying relations become all that could hold. */
export function ground(program: Program): Grounding {
  return new Grounder(program).run();
}

class Grounder implements Oracle {
  readonly #program: Program;
  readonly #prover: Prover;
  readonly #grounding: Grounding = new Map();
  readonly #found: Question[] = [];
  readonly #triggers = new Map<Relation, Trigger[]>();

  constructor(program: Program) {
    this.#program = program;
    this.#prover = new Prover(program);
  }

  run(): Grounding {
    for (const trigger of this.#prepare()) this.#fire(trigger, ANY);
    for (const { relation, atom } of this.#found) {
      this.#carryOver(relation, atom);
      if (relation.varies === 'never') continue;
      relation.facts.add(atom);
      for (const trigger of this.#triggers.get(relation) ?? []) this.#fire(trigger, atom);
    }
    return this.#grounding;
  }

  lookUp(relation: Relation, atom: Id, negated: boolean): readonly Id[] {
    if (relation.varies === 'never') return this.#prover.ask({ relation, atom });
    return negated ? NO_FACTS : relation.facts.find(atom);
  }

  /** Sets the triggers of all that the game's course depends on, and returns those that need no atom. */
  #prepare(): Trigger[] {
    const roots = ROOTS.map((root) => this.#program.question(root));
    for (const root of roots.filter(({ relation }) => relation.varies === 'never'))
      for (const atom of this.#prover.ask(root)) this.#derive(root.relation, atom, []);

    const triggers: Trigger[] = [];
    const needed = new Set(roots.map(({ relation }) => relation).filter(({ varies }) => varies !== 'never'));
    for (const owner of needed) {
      for (const fact of owner.facts.all) this.#derive(owner, fact, []);
      owner.facts.replace([]);
      for (const clause of owner.clauses) {
        for (const { relation } of clause.body)
          if (relation && relation.varies !== 'never') needed.add(relation);
        const conditions = clause.body.filter((condition) => varies(condition) && !condition.negated);
        for (const condition of conditions.length > 0 ? conditions : [null])
          triggers.push({ owner, clause, condition });
      }
    }
    for (const [relation, group] of Map.groupBy(triggers, ({ condition }) => condition?.relation))
      if (relation) this.#triggers.set(relation, group);
    return triggers.filter(({ condition }) => !condition);
  }

  #fire(trigger: Trigger, atom: Id): void {
    const { terms, budget } = this.#program;
    const { owner, clause, condition } = trigger;
    budget.spend(clause.weight + (condition?.weight ?? 0));
    const bindings: Bindings = new Array<Id>(clause.variables).fill(ANY);
    if (condition && !match(terms, condition.pattern, atom, bindings)) return;
    trigger.plan ??= planBody(clause, condition?.variables ?? [], COST, budget);
    const join = new Join(this.#program, trigger.plan, bindings);
    while (join.next(this) === 'solved') {
      budget.spend(clause.weight + clause.body.length);
      const body: Body = [];
      for (const literal of clause.body) {
        if (!varies(literal)) continue;
        const filled = fill(terms, literal.pattern, bindings);
        body.push(literal.negated ? ~filled : filled);
      }
      this.#derive(owner, fill(terms, clause.head, bindings), body);
    }
  }

  /** What could be `init` or `next` could be `true`, and what could be `legal` could be done. */
  #carryOver(relation: Relation, atom: Id): void {
    const { terms } = this.#program;
    if (relation.signature === 'init/1' || relation.signature === 'next/1')
      this.#derive(this.#program.relation(TRUE), terms.rename(atom, 'true'), null);
    if (relation.signature === 'legal/2')
      this.#derive(this.#program.relation(DOES), terms.rename(atom, 'does'), null);
  }

  #derive(relation: Relation, atom: Id, body: Body | null): void {
    this.#program.budget.spend(LITERAL_STEPS * (1 + (body?.length ?? 0)));
    let bodies = this.#grounding.get(atom);
    if (!bodies) {
      this.#grounding.set(atom, (bodies = []));
      this.#found.push({ relation, atom });
    }
    if (body) bodies.push(body);
  }
}

function varies({ relation }: Condition): boolean {
  return relation !== null && relation.varies !== 'never';
}
