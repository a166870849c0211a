import { parseNumber } from '../core/numbers.ts';
import type { ProblemLog } from '../core/problem.ts';
import type { Colour } from './module.ts';
import { isDict, type PlistDict, type PlistDocument, type PlistValue } from './plist.ts';

/**
 * Reads the keys of one dictionary as the types that a module needs, in all the ways people write
 * them. A key that is absent gives undefined; one that is wrong is logged, and gives undefined too.
 */
export class Fields {
  /** How messages name this dictionary, such as `Control 3 (Grain)`. */
  subject: string;
  readonly #dict: PlistDict;
  readonly #document: PlistDocument;
  readonly #log: ProblemLog;
  readonly #keys: Map<string, string>;
  readonly #taken = new Set<string>();
  readonly #failed = new Set<string>();

  constructor(dict: PlistDict, subject: string, document: PlistDocument, log: ProblemLog) {
    this.subject = subject;
    this.#dict = dict;
    this.#document = document;
    this.#log = log;
    this.#keys = new Map(Object.keys(dict).map((key) => [key.trim().toLowerCase(), key]));
  }

  has(name: string): boolean {
    return this.#keys.has(name.toLowerCase());
  }

  text(name: string): string | undefined {
    return this.#read(name, 'text', toText);
  }

  number(name: string): number | undefined {
    return this.#read(name, 'a number', toNumber);
  }

  flag(name: string): boolean | undefined {
    return this.#read(name, 'YES or NO', (value) => {
      const word = toText(value)?.toLowerCase() ?? '';
      return ['yes', 'true', '1'].includes(word) ? true : ['no', 'false', '0'].includes(word) ? false : null;
    });
  }

  parsed<T>(name: string, expected: string, parse: (text: string) => T | null): T | undefined {
    return this.#read(name, expected, (value) => parse(toText(value) ?? ''));
  }

  /** An array, or one comma-separated string. */
  list<T>(name: string, expected: string, convert: (text: string) => T | null): T[] | undefined {
    const items = this.#read(name, 'a list', toList);
    if (!items) return undefined;
    const converted = items.map(convert);
    const bad = converted.indexOf(null);
    if (bad === -1) return converted as T[];
    this.error('bad-value', `“${items[bad] ?? ''}” in ${name} is not ${expected}.`, name);
    return undefined;
  }

  /** Names of variables, which may hold spaces. An empty list counts as absent. */
  names(name: string): string[] | undefined {
    const names = this.list(name, 'a name', (text) => text)?.filter(Boolean);
    return names?.length ? names : undefined;
  }

  /** A colour that cannot be read costs no points, so it is only a warning, and is kept as it is. */
  colour(name: string): Colour | undefined {
    const value = this.#dict[this.#keyOf(name)];
    if (value === undefined) return undefined;
    const parts = toList(value)?.map((part) => parseNumber(part) ?? -1) ?? [];
    if (parts.length < 3 || parts.length > 4 || parts.some((part) => part < 0 || part > 255)) {
      this.warn('bad-colour', `${name} is not four numbers from 0 to 255, so it is not used.`, name);
      return undefined;
    }
    this.#taken.add(this.#keyOf(name));
    return [...parts, 255].slice(0, 4) as Colour;
  }

  dict(name: string): Fields | undefined {
    const dict = this.#read(name, 'a dictionary', (value) => (isDict(value) ? value : null));
    return dict && new Fields(dict, name, this.#document, this.#log);
  }

  /** An array of dictionaries, each named by `noun` and its number. */
  dicts(name: string, noun: string): Fields[] | undefined {
    return this.#read(name, 'an array of dictionaries', (value) =>
      Array.isArray(value) && value.every(isDict) ? value : null,
    )?.map((dict, index) => new Fields(dict, `${noun} ${index + 1}`, this.#document, this.#log));
  }

  /** Logs an error if a key is absent or empty. A key that is there but wrong has been logged already. */
  require<T>(name: string, value: T | undefined): T | undefined {
    if (value === undefined && !this.#failed.has(name))
      this.error('missing-key', `${name} is missing.`, name);
    return value;
  }

  /** The keys that nothing has read. Call it last. */
  unknown(): { unknown?: PlistDict } {
    const rest = Object.entries(this.#dict).filter(([key]) => !this.#taken.has(key));
    return rest.length > 0 ? { unknown: Object.fromEntries(rest) } : {};
  }

  error(code: string, message: string, name?: string): null {
    if (name) this.#failed.add(name);
    return this.#log.error(code, `${this.subject}: ${message}`, this.#lineOf(name));
  }

  warn(code: string, message: string, name?: string): void {
    this.#log.warn(code, `${this.subject}: ${message}`, this.#lineOf(name));
  }

  #read<T>(name: string, expected: string, convert: (value: PlistValue) => T | null): T | undefined {
    if (!this.has(name)) return undefined;
    const key = this.#keyOf(name);
    const value = this.#dict[key] ?? '';
    this.#taken.add(key);
    // Plist editors leave an empty string behind in a key that is not used.
    if (typeof value === 'string' && value.trim() === '') return undefined;
    const converted = convert(value);
    if (converted !== null) return converted;
    const found = typeof value === 'object' ? '' : `, not “${String(value)}”`;
    this.error('bad-value', `${name} must be ${expected}${found}.`, name);
    return undefined;
  }

  #keyOf(name: string): string {
    return this.#keys.get(name.toLowerCase()) ?? name;
  }

  #lineOf(name: string | undefined): number | undefined {
    return this.#document.lineOf(this.#dict, name && this.#keyOf(name));
  }
}

function toText(value: PlistValue): string | null {
  return typeof value === 'object' ? null : String(value).trim();
}

function toNumber(value: PlistValue): number | null {
  return parseNumber(toText(value) ?? '');
}

function toList(value: PlistValue): string[] | null {
  if (isDict(value)) return null;
  const items = (Array.isArray(value) ? value : String(value).replace(/,\s*$/, '').split(',')).map(toText);
  return items.includes(null) ? null : (items as string[]);
}
