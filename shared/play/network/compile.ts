// Compiles a circuit to straight-line WebAssembly. Each bit of a vector is another lane.
import { type Circuit, nodeOf, OFF, type Signal } from './circuit.ts';
import { call, type Code, instantiate, load, OP, store } from './wasm.ts';

/** Works out some signals and leaves them in neighbouring slots. */
export interface Phase {
  firstSlot: number;
  run: () => void;
}

export interface Compiled<Name extends string> {
  words: Int32Array;
  phases: Record<Name, Phase>;
}

/** The time that V8 takes to optimise a function grows faster than its length. */
const FUNCTION_BYTES = 6000;
/** A gate with one user is written into that user's expression, up to this many operands. */
const INLINE_OPERANDS = 100;

/**
 * Makes a phase of each list of signals. The later ones reuse what the first has worked out, so it must run before them.
 * An input's slot is its node's number.
 */
export function compile<Name extends string>(
  circuit: Circuit,
  outputs: Record<Name, Signal[]>,
): Compiled<Name> {
  const lists = Object.values<Signal[]>(outputs);
  const compiler = new Compiler(circuit, lists);
  const written = lists.map((signals, phase) => compiler.writePhase(signals, phase));
  const { words, entries } = instantiate(
    compiler.functions,
    written.map(({ entry }) => entry),
    compiler.slots,
  );
  const phases = Object.keys(outputs).map((name, phase) => [
    name,
    { firstSlot: written[phase]?.firstSlot, run: entries[phase] },
  ]);
  return { words, phases: Object.fromEntries(phases) as Record<Name, Phase> };
}

class Compiler {
  readonly functions: Code[] = [];
  slots: number;
  readonly #circuit: Circuit;
  /** The nodes of each phase, in order. */
  readonly #schedules: number[][];
  /** -1 for a node that is written inline. */
  readonly #slotOf: Int32Array;
  /** A gate whose operands are all negated is kept as their OR, which is its opposite. */
  readonly #inverted: Uint8Array;
  /** Where a loop notes the lanes that changed in a round. */
  readonly #changed: number;
  #entry: Code = [];
  #code: Code = [];

  constructor(circuit: Circuit, outputs: readonly Signal[][]) {
    const { nodes, feedback } = circuit;
    this.#circuit = circuit;
    this.#schedules = schedule(circuit, outputs);
    this.#slotOf = new Int32Array(nodes.length).fill(-1);
    this.#inverted = new Uint8Array(nodes.length);
    this.slots = 0;
    while (nodes[this.slots]?.length === 0 && !feedback.has(this.slots))
      this.#slotOf[this.slots] = this.slots++;
    this.#changed = this.slots++;

    const needed = [...new Set(this.#schedules.flat())].sort((a, b) => a - b);
    const uses = new Int32Array(nodes.length);
    const use = (signal: Signal, times = 1): void =>
      void (uses[nodeOf(signal)] = (uses[nodeOf(signal)] ?? 0) + times);
    for (const signal of outputs.flat()) use(signal);
    for (const signal of feedback.values()) use(signal, 2);
    for (const node of needed) for (const signal of nodes[node] ?? []) use(signal);

    const operands = new Int32Array(nodes.length).fill(1);
    for (const node of needed) {
      const inputs = nodes[node] ?? [];
      const size = inputs.reduce((sum, signal) => sum + (operands[nodeOf(signal)] ?? 1), 0);
      if (size > 0 && inputs.every((signal) => this.#isNegated(signal))) this.#inverted[node] = 1;
      if (size > 0 && size <= INLINE_OPERANDS && uses[node] === 1) operands[node] = size;
      else if (this.#slotOf[node] === -1) this.#slotOf[node] = this.slots++;
    }
  }

  writePhase(signals: readonly Signal[], phase: number): { firstSlot: number; entry: number } {
    const nodes = this.#schedules[phase] ?? [];
    let done = 0;
    const upTo = (end: number): number[] => {
      const start = done;
      while ((nodes[done] ?? end) < end) done++;
      return nodes.slice(start, done);
    };
    this.#entry = [];
    for (const { first, end } of this.#circuit.loops) {
      this.#writeGates(upTo(first));
      this.#writeLoop(upTo(end));
    }
    this.#writeGates(upTo(Infinity));
    const firstSlot = this.slots;
    for (const signal of signals) this.#assign(this.slots++, () => this.#signal(signal));
    this.#endFunction();
    return { firstSlot, entry: this.functions.push(this.#entry) - 1 };
  }

  #writeGates(nodes: readonly number[]): void {
    for (const node of nodes) {
      const slot = this.#slotOf[node] ?? -1;
      if (slot >= 0 && this.#circuit.nodes[node]?.length) this.#assign(slot, () => this.#gate(node));
    }
  }

  /** No negation lies inside a loop, so its values only ever rise, and it comes to rest. */
  #writeLoop(nodes: readonly number[]): void {
    const { feedback } = this.#circuit;
    const fed = nodes.filter((node) => feedback.has(node));
    if (fed.length === 0) return this.#writeGates(nodes);
    for (const node of fed) this.#assign(this.#slotOf[node] ?? 0, () => this.#signal(OFF));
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
      this.#assign(this.#slotOf[node] ?? 0, () => this.#signal(source));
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

  #isNegated(signal: Signal): boolean {
    return (signal & 1) !== this.#inverted[nodeOf(signal)];
  }

  #signal(signal: Signal): void {
    this.#node(nodeOf(signal));
    if (this.#isNegated(signal)) this.#code.push(...OP.not);
  }

  #node(node: number): void {
    const slot = this.#slotOf[node] ?? -1;
    if (slot >= 0) load(this.#code, slot);
    else this.#gate(node);
  }

  #gate(node: number): void {
    const inputs = this.#circuit.nodes[node] ?? [];
    const first = inputs.find((signal) => !this.#isNegated(signal)) ?? inputs[0] ?? OFF;
    this.#node(nodeOf(first));
    for (const signal of inputs) {
      if (signal === first) continue;
      this.#node(nodeOf(signal));
      this.#code.push(...(this.#inverted[node] ? OP.or : this.#isNegated(signal) ? OP.andNot : OP.and));
    }
  }
}

/** The nodes that each phase needs, less those that the first has. */
function schedule({ nodes, feedback }: Circuit, outputs: readonly Signal[][]): number[][] {
  let shared = new Set<number>();
  return outputs.map((signals, phase) => {
    const needed = new Set<number>();
    const need = (signal: Signal): void => void (shared.has(nodeOf(signal)) || needed.add(nodeOf(signal)));
    signals.forEach(need);
    for (const node of needed) {
      nodes[node]?.forEach(need);
      need(feedback.get(node) ?? OFF);
    }
    if (phase === 0) shared = needed;
    return [...needed].sort((a, b) => a - b);
  });
}
