// A HashArray with known keys. `name` and `duration` are ours; any other key changes the property of that name.
import { type Entity, ENTITY } from './entity.ts';
import { HASH, type HashArray, scanPairs } from './hash.ts';
import { type Moment, MOMENT } from './moment.ts';
import type { Notation } from './notation.ts';
import { Mismatch, Scanner } from './scanner.ts';

interface Known {
  name: string;
  magicid: number;
  magicmid: number;
  source: string;
  states: string;
  time: Moment;
  /** In seconds. */
  duration: number;
  caster: Entity;
  affected: Entity[];
}

export type Magic = Partial<Known> & { changes: HashArray };

type Part<Value> = Pick<Notation<Value>, 'scan' | 'write'>;

const TEXT: Part<string> = { scan: (scanner) => scanner.until(), write: String };
const WHOLE: Part<number> = { scan: (scanner) => scanner.integer('a whole number'), write: String };

const PARTS: { [Key in keyof Known]: Part<Known[Key]> } = {
  name: TEXT,
  magicid: WHOLE,
  magicmid: WHOLE,
  source: TEXT,
  states: TEXT,
  time: MOMENT,
  duration: WHOLE,
  caster: ENTITY,
  affected: {
    scan: (scanner) =>
      scanner.text.split('\n').flatMap((line) => {
        scanner.at = scanner.text.length;
        return line.trim() ? scanWhole(ENTITY, line) : [];
      }),
    write: (entities) => entities.map(ENTITY.write).join('\n'),
  },
};

export const MAGIC_KEYS = Object.keys(PARTS) as (keyof Known)[];

export const MAGIC: Notation<Magic> = {
  name: 'an effect',
  example: '[name]=Haste [duration]=60 [onland]=x2',
  scan: (scanner) => {
    const magic: Magic = { changes: [] };
    for (const { key, value, at } of scanPairs(scanner)) {
      const known = MAGIC_KEYS.find((name) => name === key.toLowerCase());
      if (known) Object.assign(magic, { [known]: scanWhole<unknown>(PARTS[known], value, at) });
      else magic.changes.push([key, value]);
    }
    return magic;
  },
  write: (magic) =>
    HASH.write([...MAGIC_KEYS.flatMap((key) => writePart(key, magic[key])), ...magic.changes]),
};

function writePart<Key extends keyof Known>(key: Key, value: Known[Key] | undefined): HashArray {
  return value === undefined ? [] : [[key, PARTS[key].write(value)]];
}

/** Reads a value inside a pair, and places a fault in the outer text. */
function scanWhole<Value>({ scan }: Pick<Part<Value>, 'scan'>, text: string, offset = 0): Value {
  const scanner = new Scanner(text);
  try {
    const value = scan(scanner);
    return scanner.isDone() ? value : scanner.fail('the end of the value');
  } catch (failure) {
    throw failure instanceof Mismatch ? new Mismatch(failure.message, offset + failure.at) : failure;
  }
}
