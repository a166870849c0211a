import type { Machine, State } from '../engine/machine.ts';
import { RulesError } from '../gdl/rules-error.ts';
import { quoteTerm } from '../gdl/term.ts';
import { nodeOf, OFF } from './circuit.ts';
import { compile, type Phase } from './compile.ts';
import type { Network } from './wire.ts';

const LANES = 128;
/** The 32-bit words of a slot. */
const WORDS = LANES / 32;

interface Role {
  moves: string[];
  scores: number[];
  /** Where its slots start, in words. */
  chosenAt: number;
  legalAt: number;
  goalsAt: number;
  /** How many legal moves each lane has. */
  counts: Int32Array;
  /** Their numbers: the first of every lane, then the second of every lane, and so on. */
  legal: Int32Array;
}

/** Runs a compiled network in 128 lanes. */
export class NetworkMachine implements Machine {
  readonly lanes = LANES;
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
    const { words, phases } = compile(circuit, {
      look: [terminal, ...roles.flatMap(({ moves }) => moves.map(({ legal }) => legal))],
      step: facts.map(({ next }) => next),
      judge: roles.flatMap(({ goals }) => goals.map(({ reached }) => reached)),
    });
    this.#words = words;
    [this.#look, this.#step, this.#judge] = [phases.look, phases.step, phases.judge];
    this.#facts = new Map(facts.map(({ text, input }) => [text, nodeOf(input) * WORDS]));
    this.#initial = facts.filter(({ initial }) => initial).map(({ text }) => text);
    this.#runningAt = nodeOf(running) * WORDS;
    this.#factsAt = nodeOf(facts[0]?.input ?? OFF) * WORDS;

    let [legalSlot, goalSlot] = [this.#look.firstSlot + 1, this.#judge.firstSlot];
    this.#roles = roles.map(({ moves, goals }) => {
      const role = {
        moves: moves.map(({ text }) => text),
        scores: goals.map(({ score }) => score),
        chosenAt: nodeOf(moves[0]?.input ?? OFF) * WORDS,
        legalAt: legalSlot * WORDS,
        goalsAt: goalSlot * WORDS,
        counts: new Int32Array(LANES),
        legal: new Int32Array(LANES * moves.length),
      };
      legalSlot += moves.length;
      goalSlot += goals.length;
      return role;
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
    return this.#roles[role]?.counts[lane] ?? 0;
  }

  moveText(lane: number, role: number, move: number): string {
    const own = this.#roles[role];
    return own?.moves[own.legal[move * LANES + lane] ?? 0] ?? '';
  }

  choose(lane: number, role: number, move: number): void {
    const own = this.#roles[role];
    if (!own) return;
    const at = own.chosenAt + (own.legal[move * LANES + lane] ?? 0) * WORDS + (lane >> 5);
    this.#words[at] = (this.#words[at] ?? 0) | (1 << lane);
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
    for (const { counts, chosenAt, moves } of this.#roles) {
      counts.fill(0);
      words.fill(0, chosenAt, chosenAt + moves.length * WORDS);
    }
    for (let word = 0; word < WORDS; word++) {
      const running =
        (words[this.#runningAt + word] ?? 0) & ~(words[this.#look.firstSlot * WORDS + word] ?? 0);
      words[this.#runningAt + word] = running;
      if (running !== 0) for (const role of this.#roles) listMoves(words, role, word, running);
    }
  }
}

/** Turns "the lanes of each move" into "the moves of each lane", for the 32 lanes of one word. */
function listMoves(
  words: Int32Array,
  { moves, legalAt, counts, legal }: Role,
  word: number,
  running: number,
): void {
  for (let move = 0; move < moves.length; move++) {
    for (let bits = (words[legalAt + move * WORDS + word] ?? 0) & running; bits !== 0; bits &= bits - 1) {
      const lane = 32 * word + 31 - Math.clz32(bits & -bits);
      const count = counts[lane] ?? 0;
      counts[lane] = count + 1;
      legal[count * LANES + lane] = move;
    }
  }
}
