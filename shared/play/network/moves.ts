import type { Compiled } from './compile.ts';
import { BLOCK, wordOfLane } from './transpose.ts';
import { SLOT_BYTES, WORDS } from './wasm.ts';

const BLOCK_WORDS = BLOCK * WORDS;

/** Where a role's moves lie in memory, by their first slots. */
export interface MoveSlots {
  /** An input for each move. */
  chosen: number;
  /** An output for each move, filled up to whole blocks. */
  legal: number;
  /** One block more than that. Each holds, for every lane, how many of the moves before it are legal. */
  tally: number;
}

export function blocksOf(moves: number): number {
  return Math.ceil(moves / BLOCK);
}

/** One role's moves in all lanes. An index counts only the moves that are legal in the lane. */
export class Moves {
  readonly #texts: readonly string[];
  readonly #words: Int32Array;
  readonly #transpose: Compiled<never>['transpose'];
  readonly #blocks: number;
  readonly #chosenAt: number;
  readonly #legalAt: number;
  readonly #tallyAt: number;
  readonly #countsAt: number;

  constructor(texts: readonly string[], { words, transpose }: Compiled<never>, slots: MoveSlots) {
    this.#texts = texts;
    this.#words = words;
    this.#transpose = transpose;
    this.#blocks = blocksOf(texts.length);
    this.#chosenAt = slots.chosen * WORDS;
    this.#legalAt = slots.legal * WORDS;
    this.#tallyAt = slots.tally * WORDS;
    this.#countsAt = this.#tallyAt + this.#blocks * BLOCK_WORDS;
  }

  /** Takes in what the circuit has found legal, and clears the choices. */
  renew(): void {
    this.#words.fill(0, this.#chosenAt, this.#chosenAt + this.#texts.length * WORDS);
    const address = (at: number): number => at * (SLOT_BYTES / WORDS);
    for (let at = 0; at < this.#blocks * BLOCK_WORDS; at += BLOCK_WORDS)
      this.#transpose(address(this.#legalAt + at), address(this.#tallyAt + at));
  }

  count(lane: number): number {
    return this.#words[this.#countsAt + wordOfLane(lane)] ?? 0;
  }

  text(lane: number, index: number): string {
    return this.#texts[this.#find(lane, index)] ?? '';
  }

  choose(lane: number, index: number): void {
    const at = this.#chosenAt + this.#find(lane, index) * WORDS + (lane >> 5);
    this.#words[at] = (this.#words[at] ?? 0) | (1 << lane);
  }

  #find(lane: number, index: number): number {
    const words = this.#words;
    const tallyAt = this.#tallyAt + wordOfLane(lane);
    let block = 0;
    // A binary search by masks, because the processor cannot predict a branch on a random move.
    for (let span = this.#blocks; span > 1; span -= span >> 1) {
      const before = words[tallyAt + (block + (span >> 1)) * BLOCK_WORDS] ?? 0;
      block += (span >> 1) & ~((index - before) >> 31);
    }
    let bits = words[this.#legalAt + block * BLOCK_WORDS + wordOfLane(lane)] ?? 0;
    for (let skip = index - (words[tallyAt + block * BLOCK_WORDS] ?? 0); skip > 0; skip--) bits &= bits - 1;
    return block * BLOCK + 31 - Math.clz32(bits & -bits);
  }
}
