// Turns a grounding into a circuit. From here on a game is numbers; its text stays behind in `Network`'s lists.
import { byCodeUnit, scoreOf } from '../engine/machine.ts';
import type { Id, Terms } from '../engine/terms.ts';
import { components } from '../gdl/components.ts';
import { Circuit, nodeOf, not, OFF, type Signal } from './circuit.ts';
import type { Grounding } from './ground.ts';

export interface Network {
  circuit: Circuit;
  /** An input. A lane where it is off keeps its state. */
  running: Signal;
  terminal: Signal;
  /** In code-unit order, like each role's moves. Their inputs are neighbours, in the same order. */
  facts: { text: string; initial: boolean; input: Signal; next: Signal }[];
  roles: {
    moves: { text: string; input: Signal; legal: Signal }[];
    /** The highest first. */
    goals: { score: number; reached: Signal }[];
  }[];
}

export function wire(terms: Terms, grounding: Grounding, roles: readonly string[]): Network {
  const circuit = new Circuit();
  const signals = new Map<Id, Signal>();
  const signalOf = (atom: Id): Signal => connect(circuit, grounding, signals, atom);
  const lastText = (atom: Id): string => terms.text(terms.argument(atom, terms.arityOf(atom) - 1));
  const byFunctor = Map.groupBy(grounding.keys(), (atom) => terms.functorOf(atom));
  const atomsOf = (name: string, role?: string): Id[] =>
    (byFunctor.get(terms.functor(name, role === undefined ? 1 : 2)) ?? [])
      .filter((atom) => role === undefined || terms.text(terms.argument(atom, 0)) === role)
      .sort((a, b) => byCodeUnit(lastText(a), lastText(b)));

  const running = circuit.input();
  const facts = atomsOf('true');
  for (const atom of facts) signals.set(atom, circuit.input());
  for (const role of roles) {
    const moves = atomsOf('does', role);
    circuit.oneOf(moves.length).forEach((input, move) => signals.set(moves[move] ?? 0, input));
  }

  return {
    circuit,
    running,
    terminal: signalOf(terms.symbol('terminal')),
    roles: roles.map((role) => ({
      moves: atomsOf('does', role).map((atom) => ({
        text: lastText(atom),
        input: signalOf(atom),
        legal: signalOf(terms.rename(atom, 'legal')),
      })),
      goals: atomsOf('goal', role)
        .map((atom) => ({ score: scoreOf(lastText(atom)), reached: signalOf(atom) }))
        .sort((a, b) => b.score - a.score),
    })),
    facts: facts.map((atom) => ({
      text: lastText(atom),
      initial: grounding.has(terms.rename(atom, 'init')),
      input: signalOf(atom),
      next: circuit.sum([
        [running, signalOf(terms.rename(atom, 'next'))],
        [not(running), signalOf(atom)],
      ]),
    })),
  };
}

/** Builds the gates of an atom, after those of all it depends on. Atoms that depend on each other make a loop. */
function connect(circuit: Circuit, grounding: Grounding, signals: Map<Id, Signal>, root: Id): Signal {
  const unbuilt = (atom: Id): Id[] => {
    const atoms = (grounding.get(atom) ?? []).flat().map((literal) => (literal < 0 ? ~literal : literal));
    return atoms.filter((used) => !signals.has(used));
  };

  for (const component of signals.has(root) ? [] : components([root], unbuilt)) {
    const first = circuit.nodes.length;
    const early = new Map<Id, Signal>();
    const signalOf = (literal: number): Signal => {
      if (literal < 0) return not(signalOf(~literal));
      let signal = signals.get(literal) ?? early.get(literal);
      if (signal === undefined) early.set(literal, (signal = circuit.input()));
      return signal;
    };
    for (const atom of component) {
      const products = (grounding.get(atom) ?? []).map((body) => body.map(signalOf));
      signals.set(atom, circuit.sum(products.filter((product) => !product.includes(OFF))));
    }
    for (const [atom, signal] of early) circuit.feedback.set(nodeOf(signal), signalOf(atom));
    if (early.size > 0) circuit.loops.push({ first, end: circuit.nodes.length });
  }
  return signals.get(root) ?? OFF;
}
