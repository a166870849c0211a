import { parseNumber } from '../core/numbers.ts';
import type { ProblemLog } from '../core/problem.ts';
import { counted } from '../core/words.ts';
import { parseScore } from '../library/score-text.ts';

export type Values = Partial<Record<string, unknown>>;

/** A file with one fault in every play would otherwise bury its other warnings. */
const MOST_OF_A_KIND = 10;
const LONGEST_QUOTE = 40;
const CONTROLS = /[^\P{Cc}\n\t]/gu;
/** As a spreadsheet may show a whole number: `900.001`. */
const IN_THOUSANDS = /^[1-9]\d{0,2}([.,\s']\d{3})+$/;
const MOMENT = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T]([01]?\d|2[0-3]):([0-5]\d))?/;

/** The warnings of one file: the first few of each kind, and a count of the rest. */
export class Warnings {
  readonly #log: ProblemLog;
  readonly #counts = new Map<string, number>();

  constructor(log: ProblemLog) {
    this.#log = log;
  }

  add(code: string, message: string, line?: number): void {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    if (count <= MOST_OF_A_KIND) this.#log.warn(code, message, line);
  }

  close(): void {
    for (const [code, count] of this.#counts) {
      if (count > MOST_OF_A_KIND)
        this.#log.warn(code, `The file has ${counted(count - MOST_OF_A_KIND, 'more fault')} like these.`);
    }
  }
}

/** The fields of one record: a JSON object, a tag's attributes or a row. One that cannot be read is left out, with a warning. */
export class RecordReader {
  /** What the warnings call the record, such as `the play of Catan on 2024-03-09`. */
  subject: string;
  readonly #values: Values;
  readonly #warnings: Warnings;
  readonly #line: number | undefined;

  constructor(values: Values, subject: string, warnings: Warnings, line?: number) {
    this.#values = values;
    this.subject = subject;
    this.#warnings = warnings;
    this.#line = line;
  }

  get names(): string[] {
    return Object.keys(this.#values);
  }

  warn(code: string, fault: string): void {
    this.#warnings.add(code, `In ${this.subject}, ${fault}`, this.#line);
  }

  text(name: string): string {
    const value = this.#values[name] ?? '';
    if (typeof value === 'object') {
      this.#unread(name, 'text');
      return '';
    }
    const text = (value as string | number | boolean).toString();
    return text.replaceAll('\u00a0', ' ').replace(CONTROLS, '').trim().normalize('NFC');
  }

  flag(name: string): boolean {
    const text = this.text(name);
    if (/^(1|1[.,]0|true|yes|y|x)$/i.test(text)) return true;
    if (!/^(|0|0[.,]0|false|no|n)$/i.test(text)) this.#unread(name, 'yes or no');
    return false;
  }

  /** These files write 0 for what they do not know. */
  amount(name: string, most: number, text = this.text(name)): number | null {
    const value = text === '' ? 0 : parseNumber(text);
    if (value === null || value < 0 || value > most) return this.#unread(name, 'a number that fits');
    return value || null;
  }

  whole(name: string, most = Number.MAX_SAFE_INTEGER): number | null {
    const text = this.text(name);
    const isGrouped = typeof this.#values[name] === 'string' && IN_THOUSANDS.test(text);
    return Math.round(this.amount(name, most, isGrouped ? text.replace(/\D/g, '') : text) ?? 0) || null;
  }

  /** Some games are older than the year 1. */
  year(name: string): number | null {
    return this.text(name).startsWith('-') ? null : this.whole(name, 9999);
  }

  score(name: string): number | null {
    const text = this.text(name);
    return text === '' ? null : (parseScore(text) ?? this.#unread(name, 'a score'));
  }

  /** As a play keeps it: `2024-03-09`, and `19:30` or no time. */
  moment(name: string): { date: string; time: string | null } | null {
    const text = this.text(name);
    if (text === '' || text.startsWith('0000')) return null;
    const [, year = '', month = '', day = '', hour, minute = ''] = MOMENT.exec(text) ?? [];
    const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
    const parsed = new Date(date);
    if (Number.isNaN(parsed.getTime()) || !parsed.toISOString().startsWith(date))
      return this.#unread(name, 'a date');
    return { date, time: hour === undefined ? null : `${hour.padStart(2, '0')}:${minute}` };
  }

  /** An object, which may be written as JSON inside a string. */
  record(name: string): RecordReader | null {
    let value = this.#values[name];
    if (value === undefined || value === null || value === '') return null;
    try {
      if (typeof value === 'string') value = JSON.parse(value);
    } catch {
      this.warn(`bad-${name.toLowerCase()}`, `“${name}” is cut short or broken, and was left out.`);
      return null;
    }
    return isRecord(value) ? this.#part(value) : this.#unread(name, 'a record');
  }

  list(name: string): RecordReader[] {
    const value = this.#values[name] ?? [];
    if (!Array.isArray(value)) {
      this.#unread(name, 'a list');
      return [];
    }
    const records = value.filter(isRecord);
    if (records.length < value.length) this.warn('bad-field', `an entry of “${name}” is no record.`);
    return records.map((record) => this.#part(record));
  }

  #part(values: Values): RecordReader {
    return new RecordReader(values, this.subject, this.#warnings, this.#line);
  }

  #unread(name: string, wanted: string): null {
    const value = this.#values[name];
    const quote = typeof value === 'object' ? '' : ` (${this.text(name).slice(0, LONGEST_QUOTE)})`;
    this.warn('bad-field', `“${name}”${quote} is not ${wanted}, and was left out.`);
    return null;
  }
}

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
