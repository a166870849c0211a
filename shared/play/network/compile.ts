// Compiles a circuit to straight-line WebAssembly. Each bit of a vector is another lane.
import { type Circuit, nodeOf, OFF, type Signal } from './circuit.ts';
import { isNegated, type Layout, layOut } from './layout.ts';
import { transposer } from './transpose.ts';
import { call, type Code, type Entry, instantiate, load, OP, store } from './wasm.ts';

/** Works out some signals and leaves them in neighbouring slots. */
export interface Phase {
  firstSlot: number;
  run: () => void;
}

export interface Compiled<Name extends string> {
  words: Int32Array;
  phases: Record<Name, Phase>;
  /** The first of the spare slots. */
  spareSlot: number;
  /** See `transposer`. */
  transpose: Entry;
}

/** The time that V8 takes to optimise a function grows faster than its length. */
const FUNCTION_BYTES = 6000;

/**
 * Makes a phase of each list of signals. The later ones reuse what the first has worked out, so it must run before them.
 * An input's slot is its node's number.
 */
export function compile<Name extends string>(
  circuit: Circuit,
  outputs: Record<Name, Signal[]>,
  spareSlots: number,
): Compiled<Name> {
  const lists = Object.values<Signal[]>(outputs);
  const compiler = new Compiler(circuit, layOut(circuit, lists));
  const written = lists.map((signals, phase) => compiler.writePhase(signals, phase));
  const functions = [...compiler.functions.map((code) => ({ code })), transposer()];
  const exported = [...written.map(({ entry }) => entry), functions.length - 1];
  const { words, entries } = instantiate(functions, exported, compiler.slots + spareSlots);
  const phases = Object.keys(outputs).map((name, phase) => [
    name,
    { firstSlot: written[phase]?.firstSlot, run: entries[phase] },
  ]);
  return {
    words,
    phases: Object.fromEntries(phases) as Record<Name, Phase>,
    spareSlot: compiler.slots,
    transpose: entries.at(-1) as Entry,
  };
}

class Compiler {
  readonly functions: Code[] = [];
  slots: number;
  readonly #circuit: Circuit;
  readonly #layout: Layout;
  /** The slot where a loop notes the lanes that changed in a round. */
  readonly #changed: number;
  #entry: Code = [];
  #code: Code = [];

  constructor(circuit: Circuit, layout: Layout) {
    this.#circuit = circuit;
    this.#layout = layout;
    this.#changed = layout.slots;
    this.slots = layout.slots + 1;
  }

  writePhase(signals: readonly Signal[], phase: number): { firstSlot: number; entry: number } {
    const nodes = this.#layout.schedules[phase] ?? [];
    let done = 0;
    const upTo = (end: number): number[] => {
      const start = done;
      while ((nodes[done] ?? end) < end) done++;
      return nodes.slice(start, done);
    };
    this.#entry = [];
    for (const { first, end } of this.#circuit.loops) {
      this.#writeGates(upTo(first));
      const inside = upTo(end);
      if (inside.some((node) => this.#circuit.feedback.has(node))) this.#writeLoop(inside);
      else this.#writeGates(inside);
    }
    this.#writeGates(upTo(Infinity));
    const firstSlot = this.slots;
    for (const signal of signals) this.#assign(this.slots++, () => this.#signal(signal));
    this.#endFunction();
    return { firstSlot, entry: this.functions.push(this.#entry) - 1 };
  }

  #writeGates(nodes: readonly number[]): void {
    for (const node of nodes) {
      const slot = this.#layout.slotOf[node] ?? -1;
      if (slot >= 0 && this.#circuit.nodes[node]?.length) this.#assign(slot, () => this.#gate(node));
    }
  }

  /** No negation lies inside a loop, so its values only ever rise, and it comes to rest. */
  #writeLoop(nodes: readonly number[]): void {
    const { feedback } = this.#circuit;
    const fed = nodes.filter((node) => feedback.has(node));
    for (const node of fed) this.#assign(this.#layout.slotOf[node] ?? 0, () => this.#signal(OFF));
    this.#endFunction();
    this.#entry.push(...OP.loop);
    this.#assign(this.#changed, () => this.#signal(OFF));
    this.#writeGates(nodes);
    for (const node of fed) {
      const source = feedback.get(node) ?? OFF;
      this.#assign(this.#changed, () => {
        this.#signal(source);
        this.#node(node);
        this.#code.push(...OP.andNot);
        load(this.#code, this.#changed);
        this.#code.push(...OP.or);
      });
      this.#assign(this.#layout.slotOf[node] ?? 0, () => this.#signal(source));
    }
    this.#endFunction();
    load(this.#entry, this.#changed);
    this.#entry.push(...OP.anyTrue, ...OP.repeatIf);
  }

  #assign(slot: number, writeValue: () => void): void {
    this.#code.push(...OP.zero);
    writeValue();
    store(this.#code, slot);
    if (this.#code.length > FUNCTION_BYTES) this.#endFunction();
  }

  #endFunction(): void {
    if (this.#code.length > 0) call(this.#entry, this.functions.push(this.#code) - 1);
    this.#code = [];
  }

  #signal(signal: Signal): void {
    this.#node(nodeOf(signal));
    if (isNegated(this.#layout, signal)) this.#code.push(...OP.not);
  }

  #node(node: number): void {
    const slot = this.#layout.slotOf[node] ?? -1;
    if (slot >= 0) load(this.#code, slot);
    else this.#gate(node);
  }

  #gate(node: number): void {
    const inputs = this.#circuit.nodes[node] ?? [];
    const first = inputs.find((signal) => !isNegated(this.#layout, signal)) ?? inputs[0] ?? OFF;
    this.#node(nodeOf(first));
    for (const signal of inputs) {
      if (signal === first) continue;
      this.#node(nodeOf(signal));
      this.#code.push(
        ...(this.#layout.inverted[node] ? OP.or : isNegated(this.#layout, signal) ? OP.andNot : OP.and),
      );
    }
  }
}
