// The little of WebAssembly's binary format that a circuit needs. Only numbers go in.

/** Node's typings leave this global out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Record<string, unknown> };
};

export type Code = number[];

export interface Func {
  code: Code;
  /** Whether it has two addresses as parameters, or none. No function returns anything. */
  takesAddresses?: boolean;
  /** How many local vectors it has. */
  vectors?: number;
}

/** Memory is a row of slots, each one 128-bit vector. */
export const SLOT_BYTES = 16;
/** The 32-bit words of a slot. */
export const WORDS = 4;
const PAGE_BYTES = 65_536;

const SIMD = 0xfd;
const END = 0x0b;
const [I32, V128, FUNCTION] = [0x7f, 0x7b, 0x60];

export const OP = {
  not: [SIMD, 0x4d],
  and: [SIMD, 0x4e],
  andNot: [SIMD, 0x4f],
  or: [SIMD, 0x50],
  xor: [SIMD, 0x51],
  anyTrue: [SIMD, 0x53],
  // These four work on each word of a vector.
  shiftLeft: [SIMD, 0xab, 1],
  shiftRight: [SIMD, 0xad, 1],
  add: [SIMD, 0xae, 1],
  countBits: [SIMD, 0x62, SIMD, 0x7d, SIMD, 0x7f],
  // These three are followed by a number below 64.
  constant: 0x41,
  get: 0x20,
  set: 0x21,
  /** The start of memory. A load or store has its slot as an offset from an address. */
  zero: [0x41, 0],
  loop: [0x03, 0x40],
  repeatIf: [0x0d, 0, END],
  if: [0x04, 0x40],
  end: END,
} as const;

export function load(code: Code, slot: number, address: readonly number[] = OP.zero): void {
  code.push(...address, SIMD, 0x00, 4);
  pushNumber(code, slot * SLOT_BYTES);
}

/** Expects an address and then the value. */
export function store(code: Code, slot: number): void {
  code.push(SIMD, 0x0b, 4);
  pushNumber(code, slot * SLOT_BYTES);
}

/** A vector with this in each word. */
export function splat(word: number): Code {
  return [SIMD, 0x0c, ...Array.from({ length: SLOT_BYTES }, (_, byte) => (word >>> (8 * (byte % 4))) & 0xff)];
}

export function call(code: Code, index: number): void {
  code.push(0x10);
  pushNumber(code, index);
}

export type Entry = (...addresses: number[]) => void;

export interface Instance {
  words: Int32Array;
  entries: Entry[];
}

/** The module imports nothing, so it can reach only its own memory. */
export function instantiate(functions: readonly Func[], entries: readonly number[], slots: number): Instance {
  const pages = number(Math.ceil((slots * SLOT_BYTES) / PAGE_BYTES));
  const exported = (place: number, kind: number, index: number): Code => [
    1,
    0x61 + place,
    kind,
    ...number(index),
  ];
  const sections: [number, Code[]][] = [
    [
      1,
      [
        [FUNCTION, 0, 0],
        [FUNCTION, 2, I32, I32, 0],
      ],
    ],
    [3, functions.map(({ takesAddresses }) => [takesAddresses ? 1 : 0])],
    [5, [[1, ...pages, ...pages]]],
    [7, [exported(0, 2, 0), ...entries.map((index, place) => exported(place + 1, 0, index))]],
    [
      10,
      functions.map(({ code, vectors = 0 }) => number(code.length + 4).concat(1, vectors, V128, code, END)),
    ],
  ];
  const parts = sections.flatMap(([id, items]) => {
    const content = [number(items.length), ...items];
    return [[id, ...number(lengthOf(content))], ...content];
  });
  const module = new WebAssembly.Module(join([[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], ...parts]));
  const [memory, ...calls] = Object.values(new WebAssembly.Instance(module).exports);
  return {
    words: new Int32Array((memory as { buffer: ArrayBuffer }).buffer),
    entries: calls as Entry[],
  };
}

/** Unsigned LEB128. */
function pushNumber(code: Code, value: number): void {
  for (; value > 0x7f; value >>>= 7) code.push(0x80 | (value & 0x7f));
  code.push(value);
}

function number(value: number): Code {
  const code: Code = [];
  pushNumber(code, value);
  return code;
}

function lengthOf(parts: readonly Code[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

function join(parts: readonly Code[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(lengthOf(parts));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
