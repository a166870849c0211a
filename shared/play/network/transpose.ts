// A circuit gives the lanes in which each move is legal, but a playout needs the moves that are legal in its lane.
// Going through the bits one by one would take most of its time, so they are turned over in blocks.
import { type Code, type Func, load, OP, splat, store } from './wasm.ts';

/** A block is this many slots. Each of a slot's four words makes a square of bits with those of the other slots. */
export const BLOCK = 32;

/** The two parameters, and the local that comes after one for each slot. */
const [BITS, TALLY, SWAPPED] = [0, 1, 2 + BLOCK];

/** For each distance, the bits that trade places with those so far above them. */
const ROUNDS = [
  [16, 0x0000ffff],
  [8, 0x00ff00ff],
  [4, 0x0f0f0f0f],
  [2, 0x33333333],
  [1, 0x55555555],
] as const;

/** Where a lane's word lies in a block that has been turned over. */
export function wordOfLane(lane: number): number {
  return ((lane & 31) << 2) | (lane >> 5);
}

/**
 * Takes the addresses of two blocks. It turns the first over, so that each lane has a word with a bit for each slot.
 * It adds the number of those bits to the lane's word in the second, and writes the sum to the block after that.
 */
export function transposer(): Func {
  const code: Code = [];
  const rows = Array.from({ length: BLOCK }, (_, row) => row);
  const get = (row: number): Code => [OP.get, 2 + row];
  const set = (row: number): Code => [OP.set, 2 + row];

  for (const row of rows) {
    load(code, row, [OP.get, BITS]);
    code.push(...set(row));
  }
  // Most blocks of a large game are empty, such as all those of a role that is not on turn.
  code.push(...get(0), ...rows.slice(1).flatMap((row) => [...get(row), ...OP.or]), ...OP.anyTrue, ...OP.if);
  for (const [distance, mask] of ROUNDS) {
    for (const low of rows.filter((row) => (row & distance) === 0)) {
      const [high, by] = [low + distance, [OP.constant, distance]];
      code.push(
        ...get(low),
        ...by,
        ...OP.shiftRight,
        ...get(high),
        ...OP.xor,
        ...splat(mask),
        ...OP.and,
        OP.set,
        SWAPPED,
      );
      code.push(OP.get, SWAPPED, ...get(high), ...OP.xor, ...set(high));
      code.push(OP.get, SWAPPED, ...by, ...OP.shiftLeft, ...get(low), ...OP.xor, ...set(low));
    }
  }
  code.push(OP.end);
  for (const row of rows) {
    code.push(OP.get, BITS, ...get(row));
    store(code, row);
    code.push(OP.get, TALLY, ...get(row), ...OP.countBits);
    load(code, row, [OP.get, TALLY]);
    code.push(...OP.add);
    store(code, BLOCK + row);
  }
  return { code, takesAddresses: true, vectors: BLOCK + 1 };
}
