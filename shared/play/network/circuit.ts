import { Budget } from '../engine/budget.ts';

/** Twice a node's number, plus one if its value is negated. */
export type Signal = number;

export const OFF: Signal = 0;
const ON: Signal = 1;

export function not(signal: Signal): Signal {
  return signal ^ 1;
}

export function nodeOf(signal: Signal): number {
  return signal >> 1;
}

/** The nodes from `first` up to `end` are worked out again and again, until their feedback nodes are at rest. */
export interface Loop {
  first: number;
  end: number;
}

/** Wider gates are split, which keeps each statement of the compiled code short. */
const WIDEST = 64;
/** Every wire is worked out at every move, so a much larger network is slower than the plain engine. */
const MOST_WIRES = 1_000_000;
/** An input counts as this many wires, for the memory that its lanes take. */
const INPUT_WIRES = 8;

/** A network of AND gates with negated wires. Equal gates are one, and each comes after its inputs. */
export class Circuit {
  /** The inputs of each node. A node with none is set from outside, or by feedback. Node 0 is always off. */
  readonly nodes: Signal[][] = [[]];
  /** A feedback node starts off, and after each round of its loop takes the value of this signal. */
  readonly feedback = new Map<number, Signal>();
  readonly loops: Loop[] = [];
  readonly #gates = new Map<string, Signal>();
  readonly #groups = new Map<Signal, Signal[]>();
  readonly #budget = new Budget(MOST_WIRES);

  input(): Signal {
    return this.#add([]);
  }

  /** Inputs of which exactly one is on, such as the moves of a role. */
  oneOf(count: number): Signal[] {
    const group = Array.from({ length: count }, () => this.input());
    for (const signal of group) this.#groups.set(not(signal), group);
    return group;
  }

  and(signals: readonly Signal[]): Signal {
    const all = new Set(signals);
    all.delete(ON);
    if (all.has(OFF) || signals.some((signal) => all.has(signal) && all.has(not(signal)))) return OFF;
    if (all.size > 2 && this.#shorten(all)) return this.and([...all]);
    return this.#gate([...all].sort((a, b) => a - b));
  }

  or(signals: readonly Signal[]): Signal {
    return not(this.and(signals.map(not)));
  }

  /** Whether any product is on. Each is filed under its most common signal, which is then factored out. */
  sum(products: readonly Signal[][], depth = 0): Signal {
    if (products.length === 1 || depth === WIDEST)
      return this.or(products.map((product) => this.and(product)));
    const counts = new Map<Signal, number>();
    for (const product of products) {
      if (product.length === 0) return ON;
      for (const signal of product) counts.set(signal, (counts.get(signal) ?? 0) + 1);
    }
    const commoner = (a: Signal, b: Signal): Signal =>
      ((counts.get(a) ?? 0) - (counts.get(b) ?? 0) || b - a) > 0 ? a : b;
    const parts = [...Map.groupBy(products, (product) => product.reduce(commoner))].map(([factor, group]) => {
      if (group.length === 1) return this.sum(group);
      const rests = group.map((product) => product.filter((signal) => signal !== factor));
      return this.and([factor, this.sum(rests, depth + 1)]);
    });
    return this.or(parts);
  }

  /** "None of these 300 moves" becomes "one of the other 8". Rules that say what a move leaves alone are like that. */
  #shorten(all: Set<Signal>): boolean {
    for (const [group, excluded] of Map.groupBy(all, (signal) => this.#groups.get(signal))) {
      if (!group || 2 * excluded.length <= group.length + 1) continue;
      const others = group.filter((signal) => !all.delete(not(signal)));
      all.add(this.or(others));
      return true;
    }
    return false;
  }

  #gate(inputs: Signal[]): Signal {
    if (inputs.length < 2) return inputs[0] ?? ON;
    if (inputs.length > WIDEST) {
      const length = Math.ceil(inputs.length / WIDEST);
      return this.#gate(
        Array.from({ length }, (_, i) => this.#gate(inputs.slice(i * WIDEST, (i + 1) * WIDEST))),
      );
    }
    const key = inputs.join();
    let signal = this.#gates.get(key);
    if (signal === undefined) this.#gates.set(key, (signal = this.#add(inputs)));
    return signal;
  }

  #add(inputs: Signal[]): Signal {
    this.#budget.spend(inputs.length || INPUT_WIRES);
    return 2 * (this.nodes.push(inputs) - 1);
  }
}
