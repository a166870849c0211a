import type { Bits } from './bits.ts';

/** Whole numbers sorted into numbered groups, all in one array. */
export class Groups {
  readonly members: Uint32Array;
  readonly #starts: Uint32Array;

  /** Without `members`, each is its own place in `groupOf`. */
  constructor(count: number, groupOf: ArrayLike<number>, members?: ArrayLike<number>) {
    const starts = new Uint32Array(count + 2);
    for (let at = 0; at < groupOf.length; at++) {
      const slot = (groupOf[at] ?? 0) + 2;
      starts[slot] = (starts[slot] ?? 0) + 1;
    }
    for (let slot = 2; slot < starts.length; slot++)
      starts[slot] = (starts[slot] ?? 0) + (starts[slot - 1] ?? 0);
    this.members = new Uint32Array(groupOf.length);
    for (let at = 0; at < groupOf.length; at++) {
      const slot = (groupOf[at] ?? 0) + 1;
      const next = starts[slot] ?? 0;
      this.members[next] = members?.[at] ?? at;
      starts[slot] = next + 1;
    }
    this.#starts = starts;
  }

  sizeOf(group: number): number {
    return (this.#starts[group + 1] ?? 0) - (this.#starts[group] ?? 0);
  }

  addTo(bits: Bits, group: number): void {
    bits.addRun(this.members, this.#starts[group] ?? 0, this.#starts[group + 1] ?? 0);
  }
}
