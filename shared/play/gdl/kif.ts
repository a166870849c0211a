// KIF, the notation of rulesheets: symbols and parentheses, with comments from `;` to the end of the line.
import { LIMITS } from '../../core/limits.ts';
import { RulesError } from './rules-error.ts';
import { isVariable, quoteTerm, type Term } from './term.ts';

export interface Sentence {
  term: Term;
  line: number;
}

interface OpenList {
  items: Term[];
  line: number;
}

const TOKEN = /[()\n]|;[^\n]*|[^\s();]+/g;

/** Throws at the first fault, since nothing after a stray parenthesis can be trusted. */
export function parseKif(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  const open: OpenList[] = [];
  let line = 1;
  const add = (term: Term, start: number): void => {
    const list = open.at(-1);
    if (list) list.items.push(term);
    else sentences.push({ term, line: start });
  };

  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '\n') line++;
    else if (token === '(') {
      if (open.length === LIMITS.nesting)
        throw new RulesError('nesting-limit', `Terms are nested more than ${LIMITS.nesting} deep.`, { line });
      open.push({ items: [], line });
    } else if (token === ')') {
      const list = open.pop();
      if (!list) throw syntaxError('This ")" closes nothing.', line);
      add(close(list), list.line);
    } else if (token === '<=' && open[0] && open.length > 1) throw unclosed(open[0]);
    else if (!token.startsWith(';')) add(token, line);
  }
  if (open[0]) throw unclosed(open[0]);
  return sentences;
}

export function parseTerm(text: string): Term {
  const [first, ...rest] = parseKif(text);
  if (!first || rest.length > 0) throw new RulesError('syntax', `"${quoteTerm(text)}" is not one term.`);
  return first.term;
}

export function syntaxError(message: string, line: number): RulesError {
  return new RulesError('syntax', message, { line });
}

function unclosed({ line }: OpenList): RulesError {
  return syntaxError('A "(" of the sentence that starts here is never closed.', line);
}

/** `(open)` and `open` are the same. */
function close({ items, line }: OpenList): Term {
  const [name] = items;
  if (name === undefined) throw syntaxError('There is nothing between "(" and ")".', line);
  if (typeof name !== 'string' || isVariable(name))
    throw syntaxError(`A name must follow "(", but ${quoteTerm(name)} does.`, line);
  return items.length === 1 ? name : items;
}
