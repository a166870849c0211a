import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  /** Each whole number from 0 up to, but not including, `limit`, with the same chance. */
  below(limit: number): number;
}

/** Mersenne Twister, because neighbouring seeds such as 1 and 2 must give unrelated first numbers. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return { below: (limit) => uniformInt(generator, 0, limit - 1) };
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** `count` different items, every such choice and order being equally likely. */
export function sample<T>(random: Random, items: readonly T[], count: number): T[] {
  const pool = [...items];
  for (let i = 0; i < count; i++) {
    const j = i + random.below(pool.length - i);
    [pool[i], pool[j]] = [pool[j] as T, pool[i] as T];
  }
  return pool.slice(0, count);
}

/** Like `below`, for limits of any size. */
export function belowBig(random: Random, limit: bigint): bigint {
  const bits = (limit - 1n).toString(2).length;
  for (;;) {
    let value = 0n;
    for (let have = 0; have < bits; have += 30) value = (value << 30n) | BigInt(random.below(2 ** 30));
    value = BigInt.asUintN(bits, value);
    if (value < limit) return value;
  }
}
