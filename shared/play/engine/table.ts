import type { Join } from './join.ts';
import type { Clause } from './program.ts';
import type { Id } from './terms.ts';

/** Up to this many answers, searching them is quicker than keeping a set. */
const FEW = 12;

/** The answers to one question, and how far the work on it has come. */
export class AnswerTable {
  readonly atom: Id;
  readonly clauses: readonly Clause[];
  readonly answers: Id[] = [];
  #known: Set<Id> | null = null;
  complete = false;

  /** Its place among the tables that are being worked on or wait for one that is, or else -1. */
  place = -1;
  /** The lowest place of a table whose answers it used before they were complete. */
  leansOn = Infinity;
  /** How many answers the prover had found in all when this pass over the clauses began. */
  foundBefore = 0;
  clause = 0;
  join: Join | null = null;

  constructor(atom: Id, clauses: readonly Clause[]) {
    this.atom = atom;
    this.clauses = clauses;
  }

  beginPass(place: number, found: number): void {
    this.place = place;
    this.leansOn = Infinity;
    this.foundBefore = found;
    this.clause = 0;
    this.join = null;
  }

  /** Says whether the answer is new. */
  add(answer: Id): boolean {
    if (this.#known ? this.#known.has(answer) : this.answers.includes(answer)) return false;
    this.answers.push(answer);
    if (this.#known) this.#known.add(answer);
    else if (this.answers.length > FEW) this.#known = new Set(this.answers);
    return true;
  }
}
