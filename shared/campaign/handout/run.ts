// Arana's MetaDocument: a template, data and params make a document. A template can only read its data, its
// loops only go through lists, and all that it does is charged to a budget.
import { LIMITS } from '../../core/limits.ts';
import { hasErrors, type ProblemLog } from '../../core/problem.ts';
import { counted, listed } from '../../core/words.ts';
import type { HashArray } from '../notation/hash.ts';
import { COMMANDS, type Page } from './commands.ts';
import { type Argument, type Line, readTemplate } from './template.ts';
import { isTrue, listOf, type Metafunction, partOf, TemplateFault, textOf, type Value } from './values.ts';

const MOST_STEPS = 200_000;
const STEPS_PER_FAULT = 100;
const MOST_CHARACTERS = 5_000_000;

export interface Inputs extends Pick<Page, 'document' | 'picture' | 'map'> {
  /** Each is worked out when it is first used. */
  data: Record<string, () => Value>;
  skipsFaults: boolean;
  params: HashArray;
  meta: ReadonlyMap<string, Metafunction>;
}

/** Writes to the document, or logs why it cannot. */
export function runTemplate(text: string, inputs: Inputs, log: ProblemLog): void {
  const lines = readTemplate(text, log);
  if (inputs.skipsFaults || !hasErrors(log.problems)) new Run(inputs, log).all(lines);
}

class Run {
  readonly #inputs: Inputs;
  readonly #log: ProblemLog;
  readonly #page: Page;
  readonly #variables: Map<string, Value | (() => Value)>;
  readonly #needed = new Map<string, number>();
  readonly #had = new Set<string>();
  #line = 0;
  #placed = 0;
  #steps = 0;
  #characters = 0;

  constructor(inputs: Inputs, log: ProblemLog) {
    this.#inputs = inputs;
    this.#log = log;
    const named = [...Object.entries(inputs.data), ...inputs.params];
    this.#variables = new Map(named.map(([name, value]) => [name.toLowerCase(), value]));
    this.#page = {
      ...inputs,
      need: (what) => this.#needed.set(what, this.#line),
      have: (what) => this.#had.add(what),
      placeOnce: (what) => this.#placeOnce(what),
    };
  }

  all(lines: readonly Line[]): void {
    try {
      this.#run(lines);
    } catch (failure) {
      if (!(failure instanceof TemplateFault)) throw failure;
      this.#log.error('bad-template', failure.message, this.#line);
      return;
    }
    for (const [what, line] of this.#needed)
      if (!this.#had.has(what)) this.#log.warn('missing-target', `The document has no ${what}.`, line);
  }

  #run(lines: readonly Line[]): void {
    for (const line of lines) {
      this.#line = line.line;
      this.#charge(1);
      try {
        this.#obey(line);
      } catch (failure) {
        const isOverBudget = this.#steps > MOST_STEPS || this.#characters > MOST_CHARACTERS;
        if (!this.#inputs.skipsFaults || isOverBudget || !(failure instanceof TemplateFault)) throw failure;
        this.#charge(STEPS_PER_FAULT);
      }
    }
  }

  #obey({ command, arguments: given, body, otherwise }: Line): void {
    const [first, second, third] = given;
    const texts = (from = 0): string[] =>
      given.slice(from).map((argument) => this.#text(this.#value(argument)));
    if (command === 'if') {
      if (!first || second)
        throw new TemplateFault('“if” takes one value. To compare two, write $equals(a, b).');
      this.#run(isTrue(this.#value(first)) ? body : (otherwise ?? []));
    } else if (command === 'for') {
      if (nameOf(second) !== 'in' || !third) throw new TemplateFault('Expected: for NAME in LIST.');
      this.#loop(nameOf(first), listOf(this.#value(third)), body, otherwise ?? []);
    } else if (command === 'set') {
      this.#variables.set(nameOf(first), second && !third ? this.#value(second) : texts(1).join(''));
    } else if (command === 'into') {
      const name = texts().join('');
      this.#page.need(`region “${name}”`);
      this.#page.document.into(name, () => this.#run(body));
    } else {
      const known = COMMANDS.get(command);
      if (!known)
        throw new TemplateFault(
          `There is no command “${command}”. There are ${listed([...COMMANDS.keys(), 'for', 'if', 'set', 'into'], 40)}.`,
        );
      if (known.needs && given.length < known.needs.length)
        throw new TemplateFault(`“${command}” needs ${listed(known.needs)}.`);
      known.run(this.#page, texts());
    }
  }

  #loop(name: string, items: readonly Value[], body: readonly Line[], otherwise: readonly Line[]): void {
    const outer = this.#variables.get(name);
    this.#charge(items.length);
    for (const item of items) {
      this.#variables.set(name, item);
      this.#run(body);
    }
    if (outer === undefined) this.#variables.delete(name);
    else this.#variables.set(name, outer);
    if (items.length === 0) this.#run(otherwise);
  }

  #value(argument: Argument): Value {
    this.#charge(1);
    if (argument.kind === 'literal') return argument.text;
    if (argument.kind === 'variable') {
      const [name = '', ...parts] = argument.path;
      this.#charge(parts.length);
      let value = this.#variables.get(name.toLowerCase());
      if (typeof value === 'function') this.#variables.set(name.toLowerCase(), (value = value()));
      if (value !== undefined) return parts.reduce(partOf, value);
      throw new TemplateFault(
        `There is no variable “${name}”. Text goes in quotes. The variables are ${listed([...this.#variables.keys()], 30)}.`,
      );
    }
    const { meta } = this.#inputs;
    const known = meta.get(argument.name);
    if (!known)
      throw new TemplateFault(
        `There is no $${argument.name}. There are ${listed(
          [...meta.keys()].map((name) => `$${name}`),
          30,
        )}.`,
      );
    if (argument.arguments.length !== known.arity)
      throw new TemplateFault(`$${argument.name} takes ${counted(known.arity, 'argument')}.`);
    const values = argument.arguments.map((inner) => this.#value(inner));
    for (const value of values) this.#text(value);
    return known.call(...values);
  }

  /** A region inside itself would have no end. */
  #placeOnce(what: string): void {
    if (this.#had.has(what)) throw new TemplateFault(`The ${what} is there already.`);
    if (++this.#placed > LIMITS.nesting)
      throw new TemplateFault(`A document has at most ${LIMITS.nesting} regions and indexes.`);
    this.#had.add(what);
  }

  #text(value: Value): string {
    if (Array.isArray(value)) this.#charge(value.length);
    const text = textOf(value);
    if ((this.#characters += text.length) > MOST_CHARACTERS)
      throw new TemplateFault('The template handles more than the limit of 5,000,000 characters.');
    return text;
  }

  #charge(steps: number): void {
    if ((this.#steps += steps) > MOST_STEPS)
      throw new TemplateFault('The template takes more than the limit of 200,000 steps.');
  }
}

function nameOf(argument: Argument | undefined): string {
  const [name, part] = argument?.kind === 'variable' ? argument.path : [];
  if (name === undefined || part !== undefined)
    throw new TemplateFault('Expected a plain name, as in: for hero in party, or: set total 12.');
  return name.toLowerCase();
}
