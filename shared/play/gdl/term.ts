/** A symbol, a variable such as `?x`, or a name followed by its arguments. */
export type Term = string | Term[];

export function formatTerm(term: Term): string {
  return typeof term === 'string' ? term : `(${term.map(formatTerm).join(' ')})`;
}

export function isVariable(term: Term): boolean {
  return typeof term === 'string' && term.startsWith('?');
}

export function nameOf(term: Term): string {
  return typeof term === 'string' ? term : nameOf(term[0] ?? '');
}

export function argumentsOf(term: Term): Term[] {
  return typeof term === 'string' ? [] : term.slice(1);
}

/** `cell/3`. One name with two numbers of arguments is two relations. */
export function signatureOf(term: Term): string {
  return `${nameOf(term)}/${typeof term === 'string' ? 0 : term.length - 1}`;
}

/** In the order of writing, with repeats. */
export function variablesOf(term: Term): string[] {
  if (typeof term !== 'string') return term.flatMap(variablesOf);
  return isVariable(term) ? [term] : [];
}

export function countSymbols(term: Term): number {
  return typeof term === 'string' ? 1 : term.reduce((sum, part) => sum + countSymbols(part), 0);
}

/** A term as a message quotes it. */
export function quoteTerm(term: Term): string {
  const text = formatTerm(term);
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
