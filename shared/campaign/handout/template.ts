// The text of a MetaDocument: one command a line. Its commands and their arguments are our design.
import { LIMITS } from '../../core/limits.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { readNotation } from '../notation/notation.ts';
import type { Scanner } from '../notation/scanner.ts';

export type Argument =
  | { kind: 'literal'; text: string }
  | { kind: 'variable'; path: string[] }
  /** A metavariable is a metafunction without arguments. */
  | { kind: 'meta'; name: string; arguments: Argument[] };

export interface Line {
  command: string;
  arguments: Argument[];
  line: number;
  /** The lines up to `else` or `end`, and those after `else`. */
  body: Line[];
  otherwise: Line[] | null;
}

const OPENERS = ['for', 'if', 'into'];
const QUOTES: Partial<Record<string, string>> = { '"': '"', '“': '”"', "'": "'", '‘': '’' };
const NAME_END = /[^\p{L}\p{N}_.]/gu;

export function readTemplate(text: string, log: ProblemLog): Line[] {
  const top: Line[] = [];
  const open: Line[] = [];
  for (const [index, source] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(source)) continue;
    const { value, fault } = readNotation({ scan: scanLine }, source);
    if (fault) log.error('bad-template', fault.message, index + 1);
    // A line with a fault still opens its block, or its `end` would be reported too.
    // An open quotation mark is read as if it were closed, for the display that goes on past faults.
    const parts = value ??
      readNotation({ scan: scanLine }, `${source}"`).value ?? {
        command: /\w+/.exec(source)?.[0].toLowerCase() ?? '',
        arguments: [],
      };
    const line: Line = { ...parts, line: index + 1, body: [], otherwise: null };
    const parent = open.at(-1);
    if (line.command === 'end') {
      if (!open.pop()) log.error('bad-template', 'This “end” has no for, if or into before it.', line.line);
    } else if (line.command === 'else') {
      if (parent && parent.command !== 'into' && !parent.otherwise) parent.otherwise = [];
      else log.error('bad-template', 'This “else” has no if or for before it.', line.line);
    } else {
      (parent?.otherwise ?? parent?.body ?? top).push(line);
      if (OPENERS.includes(line.command) && open.push(line) > LIMITS.nesting) {
        log.error('limit', `Blocks are nested deeper than the limit of ${LIMITS.nesting}.`, line.line);
        return [];
      }
    }
  }
  for (const { command, line } of open) log.error('bad-template', `This “${command}” has no “end”.`, line);
  return top;
}

function scanLine(scanner: Scanner): Pick<Line, 'command' | 'arguments'> {
  const command = scanner.until(/[^a-z]/g).toLowerCase() || scanner.fail('a command');
  const found = [];
  while (!scanner.isDone() && !scanner.sees(/#/y)) found.push(scanArgument(scanner, 0));
  scanner.until();
  return { command, arguments: found };
}

function scanArgument(scanner: Scanner, depth: number): Argument {
  const closers = QUOTES[scanner.text.charAt(scanner.next())];
  if (closers) return { kind: 'literal', text: scanQuoted(scanner, closers) };
  if (scanner.sees(/-?\d/y)) return { kind: 'literal', text: String(scanner.decimal('a number')) };
  if (!scanner.take('$')) {
    const name = scanner.until(NAME_END) || scanner.fail('text in quotes, a number, a name or a $name');
    return { kind: 'variable', path: name.split('.') };
  }
  if (depth >= LIMITS.nesting) scanner.fail(`functions nested at most ${LIMITS.nesting} deep`);
  const name = scanner.until(NAME_END).toLowerCase() || scanner.fail('a name after the $');
  const inner = [];
  if (scanner.take('(') && !scanner.take(')')) {
    do inner.push(scanArgument(scanner, depth + 1));
    while (scanner.take(','));
    if (!scanner.take(')')) scanner.fail('“,” or “)”');
  }
  return { kind: 'meta', name, arguments: inner };
}

function scanQuoted(scanner: Scanner, closers: string): string {
  const { text } = scanner;
  let content = '';
  for (scanner.at++; scanner.at < text.length;) {
    const letter = text.charAt(scanner.at++);
    if (closers.includes(letter)) return content;
    content += letter === '\\' ? text.charAt(scanner.at++).replace('n', '\n') : letter;
  }
  return scanner.fail('the closing quotation mark', text.length);
}
