import { parseTerm } from '../gdl/kif.ts';
import { RulesError } from '../gdl/rules-error.ts';
import type { Rules } from '../gdl/rules.ts';
import type { Term } from '../gdl/term.ts';
import { Budget } from './budget.ts';
import { type Engine, engineOf } from './game.ts';
import { byCodeUnit, type Machine, scoreOf, type State } from './machine.ts';
import { intern } from './pattern.ts';
import { Program, type Question } from './program.ts';
import { Prover } from './prover.ts';
import type { Id } from './terms.ts';

/** The work that one question about one state may take. */
const STEPS = 50_000_000;
/** Terms are never forgotten, so after this many the engine starts again with an empty store. */
const MOST_TERMS = 2_000_000;

/** Starts at once and plays every game, one lane at a time. */
export function plainEngine(rules: Rules): Engine {
  return engineOf('plain', rules, new PlainMachine(rules));
}

class PlainMachine implements Machine {
  readonly lanes = 1;
  readonly #rules: Rules;
  readonly #roles: Term[];
  readonly #budget = new Budget(STEPS);
  readonly #atoms = new Map<string, Id>();
  readonly #questions = new Map<string, Question>();
  readonly #chosen: Id[] = [];
  #program: Program;
  #prover: Prover;
  #facts: Id[] = [];
  #legal: (Id[] | undefined)[] = [];
  #stopped = false;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#roles = rules.roles.map(parseTerm);
    this.#program = new Program(rules.rules, this.#budget);
    this.#prover = new Prover(this.#program);
  }

  initial(): State {
    return this.#texts(this.#ask('init'));
  }

  start(state: State): void {
    this.#budget.renew();
    if (this.#program.terms.count > MOST_TERMS) this.#forget();
    this.#enter(state.map((fact) => this.#atom(fact)));
  }

  isRunning(): boolean {
    return !this.#stopped && this.#ask('terminal').length === 0;
  }

  stop(): void {
    this.#stopped = true;
  }

  moveCount(_lane: number, role: number): number {
    return this.#moves(role).length;
  }

  moveText(_lane: number, role: number, move: number): string {
    const { terms } = this.#program;
    return terms.text(terms.argument(this.#moves(role)[move] ?? 0, 1));
  }

  choose(_lane: number, role: number, move: number): void {
    this.#chosen[role] = this.#program.terms.rename(this.#moves(role)[move] ?? 0, 'does');
  }

  advance(): void {
    if (!this.isRunning()) return;
    const { terms } = this.#program;
    this.#prover.setMoves(this.#chosen);
    this.#enter(this.#ask('next').map((atom) => terms.rename(atom, 'true')));
    if (terms.count > MOST_TERMS) this.start(this.state());
  }

  score(_lane: number, role: number): number {
    const { terms } = this.#program;
    const scores = this.#ask('goal', role).map((atom) => scoreOf(terms.text(terms.argument(atom, 1))));
    return scores.reduce((a, b) => Math.max(a, b), 0);
  }

  state(): State {
    return this.#texts(this.#facts);
  }

  /** What the prover knows of a state is kept while the state stays the same. */
  #enter(facts: Id[]): void {
    this.#stopped = false;
    facts.sort((a, b) => a - b);
    if (facts.length === this.#facts.length && facts.every((fact, index) => fact === this.#facts[index]))
      return;
    this.#facts = facts;
    this.#legal = [];
    this.#prover.setState(facts);
  }

  #forget(): void {
    this.#program = new Program(this.#rules.rules, this.#budget);
    this.#prover = new Prover(this.#program);
    this.#atoms.clear();
    this.#questions.clear();
    this.#facts = [];
    this.#legal = [];
  }

  #moves(role: number): Id[] {
    const { terms } = this.#program;
    const text = (atom: Id): string => terms.text(terms.argument(atom, 1));
    return (this.#legal[role] ??= this.#ask('legal', role).toSorted((a, b) => byCodeUnit(text(a), text(b))));
  }

  #atom(fact: string): Id {
    let atom = this.#atoms.get(fact);
    if (atom === undefined)
      this.#atoms.set(fact, (atom = intern(this.#program.terms, ['true', parseTerm(fact)])));
    return atom;
  }

  #texts(atoms: readonly Id[]): string[] {
    const { terms } = this.#program;
    return atoms.map((atom) => terms.text(terms.argument(atom, 0))).sort();
  }

  #ask(keyword: 'init' | 'next' | 'terminal' | 'legal' | 'goal', role?: number): readonly Id[] {
    this.#budget.renew();
    const key = role === undefined ? keyword : `${keyword} ${role}`;
    let question = this.#questions.get(key);
    if (!question) {
      const whose = role === undefined ? [] : this.#roles.slice(role, role + 1);
      question = this.#program.question(keyword === 'terminal' ? keyword : [keyword, ...whose, '?']);
      this.#questions.set(key, question);
    }
    try {
      return this.#prover.ask(question);
    } catch (thrown) {
      if (!(thrown instanceof RulesError)) throw thrown;
      throw new RulesError(thrown.problem.code, thrown.message, {
        ...thrown.problem,
        file: this.#rules.file,
      });
    }
  }
}
