// What a template works with: plain data, and nothing that could reach further.
export type Value = string | boolean | Value[] | { [name: string]: Value };

/** Stops a template, with a sentence for the line that it is on. */
export class TemplateFault extends Error {}

export interface Metafunction {
  /** How many arguments it takes. */
  arity: number;
  call: (...values: Value[]) => Value;
}

export function isRecord(value: Value): value is Record<string, Value> {
  return typeof value === 'object' && !Array.isArray(value);
}

/** A record reads as its name, and a list as its items with commas between them. */
export function textOf(value: Value | undefined): string {
  if (value === undefined || typeof value === 'string') return value ?? '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return Array.isArray(value) ? value.map(textOf).join(', ') : textOf(value.name ?? value.text);
}

export function listOf(value: Value | undefined): Value[] {
  if (Array.isArray(value)) return value;
  throw new TemplateFault(`Expected a list, but found “${textOf(value).slice(0, 40)}”.`);
}

export function isTrue(value: Value | undefined): boolean {
  return Array.isArray(value)
    ? value.length > 0
    : typeof value === 'string'
      ? !/^(0|no|false|)$/i.test(value)
      : Boolean(value);
}

/** Only a record's own names count, so `constructor` and the like lead nowhere. */
export function partOf(value: Value, name: string): Value {
  const names = isRecord(value) ? Object.keys(value) : [];
  const own = names.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
  if (own !== undefined && isRecord(value)) return value[own] ?? '';
  // Asking nobody's name gives nothing, so that a missing owner needs no `if`.
  if (value === '') return '';
  throw new TemplateFault(
    `There is no “${name}” here.${names.length > 0 ? ` There is: ${names.join(', ')}.` : ''}`,
  );
}
