/** A set of whole numbers below a limit: here, the places of printings in the catalogue. */
export class Bits {
  readonly #words: Uint32Array;
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
    this.#words = new Uint32Array(Math.ceil(limit / 32));
  }

  add(member: number): void {
    this.#words[member >>> 5] = (this.#words[member >>> 5] ?? 0) | (1 << member);
  }

  /** Adds `members` from `from` up to `to`. */
  addRun(members: Uint32Array, from: number, to: number): void {
    for (let at = from; at < to; at++) this.add(members[at] ?? 0);
  }

  /** Adds each number whose entry in `keys` is marked with 1 in `marks`. It is one pass without a branch. */
  addMarked(keys: Uint32Array, marks: Uint8Array): this {
    const words = this.#words;
    for (let i = 0; i < words.length; i++) {
      const end = Math.min(keys.length, i * 32 + 32);
      let word = words[i] ?? 0;
      for (let member = i * 32; member < end; member++) word |= (marks[keys[member] ?? 0] ?? 0) << member;
      words[i] = word;
    }
    return this;
  }

  /** Writes the members into `list` from `at` on, in ascending order. Returns where the next would go. */
  writeTo(list: Uint32Array, at: number): number {
    const words = this.#words;
    for (let i = 0; i < words.length; i++)
      for (let rest = words[i] ?? 0; rest !== 0; rest &= rest - 1)
        list[at++] = i * 32 + 31 - Math.clz32(rest & -rest);
    return at;
  }

  isEmpty(): boolean {
    return this.#words.every((word) => word === 0);
  }

  /** Whether its members lie in at most so many runs of 32 numbers. */
  isSparse(mostRuns: number): boolean {
    let runs = 0;
    for (const word of this.#words) if (word !== 0 && ++runs > mostRuns) return false;
    return true;
  }

  has(member: number): boolean {
    return ((this.#words[member >>> 5] ?? 0) & (1 << member)) !== 0;
  }

  /** Like `intersect` and `invert`, this changes the set and returns it. */
  unite(other: Bits): this {
    const [own, others] = [this.#words, other.#words];
    for (let i = 0; i < own.length; i++) own[i] = (own[i] ?? 0) | (others[i] ?? 0);
    return this;
  }

  intersect(other: Bits): this {
    const [own, others] = [this.#words, other.#words];
    for (let i = 0; i < own.length; i++) own[i] = (own[i] ?? 0) & (others[i] ?? 0);
    return this;
  }

  invert(): this {
    const words = this.#words;
    for (let i = 0; i < words.length; i++) words[i] = ~(words[i] ?? 0);
    const spare = words.length * 32 - this.#limit;
    if (spare > 0) words[words.length - 1] = (words.at(-1) ?? 0) & (-1 >>> spare);
    return this;
  }

  /** Takes away the members of another set. */
  subtract(other: Bits): this {
    const own = this.#words;
    const others = other.#words;
    for (let i = 0; i < own.length; i++) own[i] = (own[i] ?? 0) & ~(others[i] ?? 0);
    return this;
  }

  /** In ascending order. */
  forEach(visit: (member: number) => void): void {
    for (let i = 0; i < this.#words.length; i++) {
      for (let rest = this.#words[i] ?? 0; rest !== 0; rest &= rest - 1) {
        visit(i * 32 + 31 - Math.clz32(rest & -rest));
      }
    }
  }
}
