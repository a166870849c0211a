// The syntax of the search box; docs/reference/cards.md describes it. Any text parses, since it is read while it
// is being typed: an open quote or bracket ends with the text, and a stray OR or bracket is passed over.
import { plainDashes } from '../../core/numbers.ts';

export type Comparison = ':' | '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface FieldTerm {
  kind: 'field';
  field: string;
  comparison: Comparison;
  /** Any of them will do. */
  values: string[];
}

export type Query =
  | { kind: 'words'; text: string; isQuoted: boolean }
  | FieldTerm
  | { kind: 'not'; part: Query }
  | { kind: 'all' | 'any'; parts: Query[] };

const DEEPEST = 32;
const TOKEN = /-?\(|\)|(?:"[^"]*"?|[^\s()"])+/g;
const FIELD = /^(\p{L}[\p{L}\p{N}]*)(:?(?:<=|>=|!=|<|>|=)|:)(.*)$/su;
const VALUE = /(?:"[^"]*"?|[^,"])+/g;

export function parseQuery(text: string): Query {
  const plain = plainDashes(text).replace(/[“”„]/g, '"').replaceAll('≤', '<=').replaceAll('≥', '>=');
  return parseGroup((plain.match(TOKEN) ?? []).values(), 0);
}

/** Terms side by side must all hold, which binds more tightly than OR. */
function parseGroup(tokens: Iterator<string, undefined>, depth: number): Query {
  const alternatives: Query[][] = [[]];
  for (let token = tokens.next().value; token !== undefined; token = tokens.next().value) {
    if (token === ')' && depth > 0) break;
    if (token === 'OR') alternatives.push([]);
    else {
      const part = parsePart(token, tokens, depth);
      if (part) alternatives.at(-1)?.push(token.startsWith('-') ? { kind: 'not', part } : part);
    }
  }
  const parts = alternatives
    .filter(({ length }) => length > 0)
    .map((all): Query => ({ kind: 'all', parts: all }));
  return parts.length > 1 ? { kind: 'any', parts } : (parts[0] ?? { kind: 'all', parts: [] });
}

/** Null for what says nothing yet. */
function parsePart(token: string, tokens: Iterator<string, undefined>, depth: number): Query | null {
  const term = token.replace(/^-/, '');
  if (term === '(') {
    const group = depth < DEEPEST ? parseGroup(tokens, depth + 1) : null;
    return group?.kind === 'all' && group.parts.length === 0 ? null : group;
  }
  const [, field, sign = '', rest = ''] = FIELD.exec(term) ?? [];
  if (field === undefined) {
    const saysSomething = term !== 'AND' && /[\p{L}\p{N}]/u.test(term);
    return saysSomething ? { kind: 'words', text: unquote(term), isQuoted: term.includes('"') } : null;
  }
  const values = (rest.match(VALUE) ?? []).map(unquote).filter(Boolean);
  const comparison = sign.replace(/^:(?=.)/, '') as Comparison;
  return { kind: 'field', field: field.toLowerCase(), comparison, values };
}

function unquote(text: string): string {
  return text.replaceAll('"', '').trim();
}

/** A field and its values, as they would be typed. */
export function formatTerm(field: string, values: readonly string[]): string {
  return `${field}:${values.map((value) => (/[\s,()"]|^[<>=!]/.test(value) ? `"${value.replaceAll('"', '')}"` : value)).join(',')}`;
}
