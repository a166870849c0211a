import { LIMITS } from '../../core/limits.ts';
import { grouped } from '../../core/words.ts';
import { RulesError } from '../gdl/rules-error.ts';
import { type Budget, weigh } from './budget.ts';

/** A term by its number in a `Terms`. Equal terms have equal numbers. */
export type Id = number;

/** Stands for any term. A term with one inside is open, and one without is ground. */
export const ANY: Id = 0;

// A term is a run of cells, and its number is where they start.
const [FUNCTOR, ARITY, OPEN, DEPTH, SIZE, ARGUMENTS] = [0, 1, 2, 3, 4, 5];

/** A term that doubles at each move is short to store, but its text is not. */
const MOST_SYMBOLS = 100_000;

export class Terms {
  readonly #budget: Budget;
  /** By arity, then by name. */
  readonly #functors: Map<string, number>[] = [];
  readonly #names = ['_'];
  readonly #texts = new Map<Id, string>();
  readonly #pushed: Id[] = [];
  #top = 0;
  #cells = new Int32Array(1 << 12);
  #used = ARGUMENTS;
  #buckets = new Int32Array(1 << 10);
  count = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.#cells[ANY + OPEN] = 1;
  }

  /** The number of a name with so many arguments. */
  functor(name: string, arity: number): number {
    const functors = (this.#functors[arity] ??= new Map<string, number>());
    let functor = functors.get(name);
    if (functor === undefined) functors.set(name, (functor = this.#names.push(name) - 1));
    return functor;
  }

  symbol(name: string): Id {
    return this.make(this.functor(name, 0), 0);
  }

  /** The term with the same arguments under another name. */
  rename(id: Id, name: string): Id {
    const arity = this.arityOf(id);
    for (let i = 0; i < arity; i++) this.push(this.argument(id, i));
    return this.make(this.functor(name, arity), arity);
  }

  /** Arguments are handed over one by one, so that finding a known term allocates nothing. */
  push(argument: Id): void {
    this.#pushed[this.#top++] = argument;
  }

  /** The term whose arguments are the last `arity` that were pushed. */
  make(functor: number, arity: number): Id {
    const pushed = this.#pushed;
    const cells = this.#cells;
    const buckets = this.#buckets;
    const base = (this.#top -= arity);
    let hash = mix(0, functor);
    for (let i = 0; i < arity; i++) hash = mix(hash, pushed[base + i] ?? 0);
    for (let bucket = hash & (buckets.length - 1); ; bucket = (bucket + 1) & (buckets.length - 1)) {
      const id = buckets[bucket] ?? 0;
      if (id === 0) return this.#add(functor, arity, bucket);
      if (cells[id + FUNCTOR] !== functor) continue;
      let same = 0;
      while (same < arity && cells[id + ARGUMENTS + same] === pushed[base + same]) same++;
      if (same === arity) return id;
    }
  }

  functorOf(id: Id): number {
    return this.#cells[id + FUNCTOR] ?? 0;
  }

  arityOf(id: Id): number {
    return this.#cells[id + ARITY] ?? 0;
  }

  argument(id: Id, index: number): Id {
    return this.#cells[id + ARGUMENTS + index] ?? ANY;
  }

  /** In symbols. */
  sizeOf(id: Id): number {
    return this.#cells[id + SIZE] ?? 0;
  }

  isOpen(id: Id): boolean {
    return this.#cells[id + OPEN] === 1;
  }

  /** Whether filling the gaps of `open` can give `ground`. */
  covers(open: Id, ground: Id): boolean {
    if (open === ground || open === ANY) return true;
    if (!this.isOpen(open) || this.functorOf(open) !== this.functorOf(ground)) return false;
    for (let i = this.arityOf(open) - 1; i >= 0; i--)
      if (!this.covers(this.argument(open, i), this.argument(ground, i))) return false;
    return true;
  }

  text(id: Id): string {
    let text = this.#texts.get(id);
    if (text === undefined) {
      const name = this.#names[this.functorOf(id)] ?? '';
      const parts = Array.from({ length: this.arityOf(id) }, (_, i) => this.text(this.argument(id, i)));
      this.#texts.set(id, (text = parts.length === 0 ? name : `(${name} ${parts.join(' ')})`));
      this.#budget.spend(weigh(text.length));
    }
    return text;
  }

  #add(functor: number, arity: number, bucket: number): Id {
    this.#budget.spend(ARGUMENTS + arity);
    const id = this.#used;
    if (id + ARGUMENTS + arity > this.#cells.length) {
      const larger = new Int32Array(2 * (id + ARGUMENTS + arity));
      larger.set(this.#cells);
      this.#cells = larger;
    }
    const cells = this.#cells;
    let [open, depth, size] = [0, 0, 1];
    for (let i = 0; i < arity; i++) {
      const argument = (cells[id + ARGUMENTS + i] = this.#pushed[this.#top + i] ?? 0);
      open |= cells[argument + OPEN] ?? 0;
      depth = Math.max(depth, 1 + (cells[argument + DEPTH] ?? 0));
      size += cells[argument + SIZE] ?? 0;
    }
    if (depth > LIMITS.nesting) throw tooLarge(`nested more than ${LIMITS.nesting} deep`);
    if (size > MOST_SYMBOLS) throw tooLarge(`of more than ${grouped(MOST_SYMBOLS)} symbols`);
    cells.set([functor, arity, open, depth, size], id);
    this.#used += ARGUMENTS + arity;
    this.#buckets[bucket] = id;
    if (++this.count * 2 > this.#buckets.length) this.#rehash();
    return id;
  }

  #rehash(): void {
    const buckets = (this.#buckets = new Int32Array(4 * this.#buckets.length));
    for (let id = ARGUMENTS; id < this.#used; id += ARGUMENTS + this.arityOf(id)) {
      let hash = mix(0, this.functorOf(id));
      for (let i = 0; i < this.arityOf(id); i++) hash = mix(hash, this.argument(id, i));
      while (buckets[hash & (buckets.length - 1)] !== 0) hash++;
      buckets[hash & (buckets.length - 1)] = id;
    }
  }
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function tooLarge(how: string): RulesError {
  return new RulesError('nesting-limit', `The rules build a term ${how}.`);
}
