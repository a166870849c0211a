// The little of WebAssembly's binary format that a circuit needs. Only numbers go in.

/** Node's typings leave this global out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Record<string, unknown> };
};

export type Code = number[];

/** Memory is a row of slots, each one 128-bit vector. */
const SLOT_BYTES = 16;
const PAGE_BYTES = 65_536;

const SIMD = 0xfd;
const END = 0x0b;

export const OP = {
  not: [SIMD, 0x4d],
  and: [SIMD, 0x4e],
  andNot: [SIMD, 0x4f],
  or: [SIMD, 0x50],
  anyTrue: [SIMD, 0x53],
  /** Every load and store takes this address, and has its slot as an offset. */
  zero: [0x41, 0],
  loop: [0x03, 0x40],
  repeatIf: [0x0d, 0, END],
} as const;

export function load(code: Code, slot: number): void {
  code.push(...OP.zero, SIMD, 0x00, 4);
  pushNumber(code, slot * SLOT_BYTES);
}

/** Expects `OP.zero` and then the value. */
export function store(code: Code, slot: number): void {
  code.push(SIMD, 0x0b, 4);
  pushNumber(code, slot * SLOT_BYTES);
}

export function call(code: Code, index: number): void {
  code.push(0x10);
  pushNumber(code, index);
}

export interface Instance {
  words: Int32Array;
  entries: (() => void)[];
}

/** Functions take and return nothing. The module imports nothing, so it can reach only its own memory. */
export function instantiate(functions: readonly Code[], entries: readonly number[], slots: number): Instance {
  const pages = number(Math.ceil((slots * SLOT_BYTES) / PAGE_BYTES));
  const exported = (place: number, kind: number, index: number): Code => [
    1,
    0x61 + place,
    kind,
    ...number(index),
  ];
  const sections: [number, Code[]][] = [
    [1, [[0x60, 0, 0]]],
    [3, functions.map(() => [0])],
    [5, [[1, ...pages, ...pages]]],
    [7, [exported(0, 2, 0), ...entries.map((index, place) => exported(place + 1, 0, index))]],
    [10, functions.map((code) => number(code.length + 2).concat(0, code, END))],
  ];
  const parts = sections.flatMap(([id, items]) => {
    const content = [number(items.length), ...items];
    return [[id, ...number(lengthOf(content))], ...content];
  });
  const module = new WebAssembly.Module(join([[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], ...parts]));
  const [memory, ...calls] = Object.values(new WebAssembly.Instance(module).exports);
  return {
    words: new Int32Array((memory as { buffer: ArrayBuffer }).buffer),
    entries: calls as (() => void)[],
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
