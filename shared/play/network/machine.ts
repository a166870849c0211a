import type { Machine, State } from '../engine/machine.ts';
import { RulesError } from '../gdl/rules-error.ts';
import { quoteTerm } from '../gdl/term.ts';
import { nodeOf, OFF } from './circuit.ts';
import { compile, type Phase } from './compile.ts';
import { blocksOf, Moves } from './moves.ts';
import { BLOCK } from './transpose.ts';
import { WORDS } from './wasm.ts';
import type { Network } from './wire.ts';

interface Role {
  moves: Moves;
  scores: number[];
  /** Like every place here, this is in words. */
  goalsAt: number;
}

/** Runs a compiled network in 128 lanes. */
export class NetworkMachine implements Machine {
  readonly lanes = 32 * WORDS;
  readonly #words: Int32Array;
  readonly #look: Phase;
  readonly #step: Phase;
  readonly #judge: Phase;
  readonly #roles: Role[];
  readonly #facts: Map<string, number>;
  readonly #initial: State;
  readonly #runningAt: number;
  readonly #factsAt: number;
  #judged = false;

  constructor({ circuit, running, terminal, facts, roles }: Network) {
    const legal = roles.map(({ moves }) =>
      Array.from({ length: blocksOf(moves.length) * BLOCK }, (_, move) => moves[move]?.legal ?? OFF),
    );
    const outputs = {
      look: [terminal, ...legal.flat()],
      step: facts.map(({ next }) => next),
      judge: roles.flatMap(({ goals }) => goals.map(({ reached }) => reached)),
    };
    const compiled = compile(
      circuit,
      outputs,
      legal.reduce((slots, { length }) => slots + length + BLOCK, 0),
    );
    const { words, phases } = compiled;
    this.#words = words;
    [this.#look, this.#step, this.#judge] = [phases.look, phases.step, phases.judge];
    this.#facts = new Map(facts.map(({ text, input }) => [text, nodeOf(input) * WORDS]));
    this.#initial = facts.filter(({ initial }) => initial).map(({ text }) => text);
    this.#runningAt = nodeOf(running) * WORDS;
    this.#factsAt = nodeOf(facts[0]?.input ?? OFF) * WORDS;

    const next = { legal: this.#look.firstSlot + 1, tally: compiled.spareSlot, goal: this.#judge.firstSlot };
    this.#roles = roles.map(({ moves, goals }) => {
      const slots = { ...next, chosen: nodeOf(moves[0]?.input ?? OFF) };
      next.legal += blocksOf(moves.length) * BLOCK;
      next.tally += blocksOf(moves.length) * BLOCK + BLOCK;
      next.goal += goals.length;
      const texts = moves.map(({ text }) => text);
      return {
        moves: new Moves(texts, compiled, slots),
        scores: goals.map(({ score }) => score),
        goalsAt: slots.goal * WORDS,
      };
    });
  }

  initial(): State {
    return this.#initial;
  }

  start(state: State, lanes: number): void {
    const words = this.#words;
    words.fill(0, this.#factsAt, this.#factsAt + this.#facts.size * WORDS);
    for (const fact of state) {
      const at = this.#facts.get(fact);
      if (at === undefined)
        throw new RulesError('unknown-fact', `${quoteTerm(fact)} cannot arise in this game.`);
      words.fill(-1, at, at + WORDS);
    }
    for (let word = 0; word < WORDS; word++) {
      const used = lanes - 32 * word;
      words[this.#runningAt + word] = used >= 32 ? -1 : used > 0 ? 2 ** used - 1 : 0;
    }
    this.#enter();
  }

  isRunning(lane: number): boolean {
    return this.#isOn(this.#runningAt, lane);
  }

  stop(lane: number): void {
    const at = this.#runningAt + (lane >> 5);
    this.#words[at] = (this.#words[at] ?? 0) & ~(1 << lane);
  }

  moveCount(lane: number, role: number): number {
    return this.#roles[role]?.moves.count(lane) ?? 0;
  }

  moveText(lane: number, role: number, move: number): string {
    return this.#roles[role]?.moves.text(lane, move) ?? '';
  }

  choose(lane: number, role: number, move: number): void {
    this.#roles[role]?.moves.choose(lane, move);
  }

  advance(): void {
    this.#step.run();
    const nextAt = this.#step.firstSlot * WORDS;
    this.#words.copyWithin(this.#factsAt, nextAt, nextAt + this.#facts.size * WORDS);
    this.#enter();
  }

  score(lane: number, role: number): number {
    if (!this.#judged) this.#judge.run();
    this.#judged = true;
    const own = this.#roles[role];
    if (!own) return 0;
    for (let goal = 0; goal < own.scores.length; goal++)
      if (this.#isOn(own.goalsAt + goal * WORDS, lane)) return own.scores[goal] ?? 0;
    return 0;
  }

  state(lane: number): State {
    return [...this.#facts].filter(([, at]) => this.#isOn(at, lane)).map(([text]) => text);
  }

  #isOn(at: number, lane: number): boolean {
    return ((this.#words[at + (lane >> 5)] ?? 0) & (1 << lane)) !== 0;
  }

  #enter(): void {
    const words = this.#words;
    this.#look.run();
    this.#judged = false;
    for (let word = 0; word < WORDS; word++) {
      const terminal = words[this.#look.firstSlot * WORDS + word] ?? 0;
      words[this.#runningAt + word] = (words[this.#runningAt + word] ?? 0) & ~terminal;
    }
    for (const { moves } of this.#roles) moves.renew();
  }
}
