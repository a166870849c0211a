// Decides when each node of a circuit is worked out, and where its value is kept.
import { type Circuit, nodeOf, OFF, type Signal } from './circuit.ts';

export interface Layout {
  /** The nodes of each phase, in order. */
  schedules: number[][];
  /** An input's slot is its node's number. A gate that is written into its user's expression has -1. */
  slotOf: Int32Array;
  slots: number;
  /** A gate whose operands are all negated is kept as their OR, which is its opposite. */
  inverted: Uint8Array;
}

/** A gate with one user needs no slot, up to this many operands. */
const INLINE_OPERANDS = 100;

export function layOut(circuit: Circuit, outputs: readonly Signal[][]): Layout {
  const { nodes, feedback } = circuit;
  const schedules = schedule(circuit, outputs);
  const [slotOf, inverted] = [new Int32Array(nodes.length).fill(-1), new Uint8Array(nodes.length)];
  const layout = { schedules, slotOf, slots: 0, inverted };
  while (nodes[layout.slots]?.length === 0 && !feedback.has(layout.slots))
    slotOf[layout.slots] = layout.slots++;

  const needed = [...new Set(schedules.flat())].sort((a, b) => a - b);
  const uses = new Int32Array(nodes.length);
  // A loop reads each signal that it feeds back twice: to compare it, and to copy it.
  const read = [
    ...outputs,
    ...needed.map((node) => nodes[node] ?? []),
    [...feedback.values(), ...feedback.values()],
  ];
  for (const signals of read)
    for (const signal of signals) uses[nodeOf(signal)] = (uses[nodeOf(signal)] ?? 0) + 1;

  const operands = new Int32Array(nodes.length).fill(1);
  for (const node of needed) {
    const inputs = nodes[node] ?? [];
    const size = inputs.reduce((sum, signal) => sum + (operands[nodeOf(signal)] ?? 1), 0);
    if (size > 0 && inputs.every((signal) => isNegated(layout, signal))) inverted[node] = 1;
    if (size > 0 && size <= INLINE_OPERANDS && uses[node] === 1) operands[node] = size;
    else if (slotOf[node] === -1) slotOf[node] = layout.slots++;
  }
  return layout;
}

/** Whether a signal is the opposite of what is kept for its node. */
export function isNegated({ inverted }: Layout, signal: Signal): boolean {
  return (signal & 1) !== inverted[nodeOf(signal)];
}

/** The nodes that each phase needs, less those that the first has. */
function schedule({ nodes, feedback }: Circuit, outputs: readonly Signal[][]): number[][] {
  let shared = new Set<number>();
  return outputs.map((signals, phase) => {
    const needed = new Set<number>();
    const need = (signal: Signal): void => {
      if (!shared.has(nodeOf(signal))) needed.add(nodeOf(signal));
    };
    signals.forEach(need);
    for (const node of needed) {
      nodes[node]?.forEach(need);
      need(feedback.get(node) ?? OFF);
    }
    if (phase === 0) shared = needed;
    return [...needed].sort((a, b) => a - b);
  });
}
