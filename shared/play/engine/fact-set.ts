import { type Budget, weigh } from './budget.ts';
import { ANY, type Id, type Terms } from './terms.ts';

export const NO_FACTS: readonly Id[] = [];

/** Ground atoms of one relation. They are indexed for each shape of question, when it is first asked. */
export class FactSet {
  readonly #terms: Terms;
  readonly #budget: Budget;
  /** In a shape, this stands where the question has a ground term. */
  readonly #given: Id;
  readonly #shapeOfQuestion = new Map<Id, Id>();
  #facts: Id[] = [];
  #shapes = new Set<Id>();
  #answers = new Map<Id, Id[]>();

  constructor(terms: Terms, budget: Budget) {
    this.#terms = terms;
    this.#budget = budget;
    this.#given = terms.symbol(' ');
  }

  get all(): readonly Id[] {
    return this.#facts;
  }

  replace(facts: readonly Id[]): void {
    this.#facts = [];
    this.#shapes = new Set();
    this.#answers = new Map();
    for (const fact of facts) this.add(fact);
  }

  add(fact: Id): void {
    if (this.#answers.has(fact)) return;
    this.#facts.push(fact);
    this.#answers.set(fact, [fact]);
    for (const shape of this.#shapes) this.#index(fact, shape);
  }

  /** The facts that a ground or open term covers. */
  find(question: Id): readonly Id[] {
    const answers = this.#answers.get(question);
    if (answers || !this.#terms.isOpen(question)) return answers ?? NO_FACTS;
    let shape = this.#shapeOfQuestion.get(question);
    if (shape === undefined) this.#shapeOfQuestion.set(question, (shape = this.#shapeOf(question)));
    if (this.#shapes.has(shape)) return NO_FACTS;
    this.#shapes.add(shape);
    for (const fact of this.#facts) this.#index(fact, shape);
    return this.#answers.get(question) ?? NO_FACTS;
  }

  #index(fact: Id, shape: Id): void {
    this.#budget.spend(weigh(this.#terms.sizeOf(shape)));
    if (!this.#fits(fact, shape)) return;
    const question = this.#mask(fact, shape);
    const answers = this.#answers.get(question);
    if (answers) answers.push(fact);
    else this.#answers.set(question, [fact]);
  }

  #shapeOf(question: Id): Id {
    const terms = this.#terms;
    if (question === ANY) return ANY;
    if (!terms.isOpen(question)) return this.#given;
    for (let i = 0; i < terms.arityOf(question); i++) terms.push(this.#shapeOf(terms.argument(question, i)));
    return terms.make(terms.functorOf(question), terms.arityOf(question));
  }

  #fits(fact: Id, shape: Id): boolean {
    const terms = this.#terms;
    if (shape === ANY || shape === this.#given) return true;
    if (terms.functorOf(fact) !== terms.functorOf(shape)) return false;
    for (let i = 0; i < terms.arityOf(shape); i++)
      if (!this.#fits(terms.argument(fact, i), terms.argument(shape, i))) return false;
    return true;
  }

  /** The one question of this shape that the fact answers. */
  #mask(fact: Id, shape: Id): Id {
    const terms = this.#terms;
    if (shape === ANY) return ANY;
    if (shape === this.#given) return fact;
    for (let i = 0; i < terms.arityOf(shape); i++)
      terms.push(this.#mask(terms.argument(fact, i), terms.argument(shape, i)));
    return terms.make(terms.functorOf(shape), terms.arityOf(shape));
  }
}
