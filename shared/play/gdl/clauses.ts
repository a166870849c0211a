// Turns a sentence into rules whose bodies are plain lists of literals.
import { counted, grouped } from '../../core/words.ts';
import { type Sentence, syntaxError } from './kif.ts';
import { RulesError } from './rules-error.ts';
import { binds, DISTINCT, helperName, type Literal, type GdlRule } from './rules.ts';
import { argumentsOf, isVariable, nameOf, quoteTerm, signatureOf, type Term, variablesOf } from './term.ts';

/** Any one of these bodies will do. */
type Alternatives = Literal[][];

const ARITIES = new Map(
  Object.entries({
    role: 1,
    init: 1,
    true: 1,
    next: 1,
    legal: 2,
    does: 2,
    goal: 2,
    terminal: 0,
    distinct: 2,
  }),
);
const NEVER_CONCLUDED = new Set(['true', 'does', 'distinct', 'not', 'or', 'and', '<=']);

/** How many literals multiplying out may write, over a whole rulesheet. */
const MOST_MULTIPLIED = 1_000_000;

export class Clauses {
  readonly rules: GdlRule[] = [];
  #line = 0;
  #multiplied = 0;

  add({ term, line }: Sentence): void {
    this.#line = line;
    const [written, ...conditions] = nameOf(term) === '<=' ? argumentsOf(term) : [term];
    if (written === undefined) throw syntaxError('This rule has no head.', line);
    const head = this.#atom(written);
    if (NEVER_CONCLUDED.has(nameOf(head).toLowerCase()))
      throw syntaxError(`"${nameOf(head)}" can only be a condition, not a fact or a rule's head.`, line);
    this.#define(head, this.#all(conditions.map((condition) => this.#condition(condition, false))));
  }

  #define(head: Term, alternatives: Alternatives): void {
    for (const body of alternatives) this.rules.push({ head, body, line: this.#line });
  }

  #condition(term: Term, negated: boolean): Alternatives {
    const [name, parts] = [nameOf(term).toLowerCase(), argumentsOf(term)];
    if (name === 'not') {
      const [only, ...rest] = parts;
      if (only === undefined || rest.length > 0) throw syntaxError('"not" takes one condition.', this.#line);
      return this.#condition(only, !negated);
    }
    if (name !== 'or' && name !== 'and') return [[{ atom: this.#atom(term), negated }]];
    const branches = parts.map((part) => this.#condition(part, negated));
    return (name === 'or') === negated ? this.#all(branches) : this.#any(branches.flat());
  }

  #all(conditions: Alternatives[]): Alternatives {
    let bodies: Alternatives = [[]];
    for (const alternatives of conditions) {
      if (alternatives.length !== 1 || bodies.length !== 1) this.#charge(bodies, alternatives);
      if (alternatives.length !== 1)
        bodies = bodies.flatMap((body) => alternatives.map((more) => body.concat(more)));
      else for (const body of bodies) for (const literal of alternatives.flat()) body.push(literal);
    }
    return bodies;
  }

  /** Makes one literal of the alternatives where it can, so that several `or`s need not be multiplied out. */
  #any(alternatives: Alternatives): Alternatives {
    if (alternatives.length < 2) return alternatives;
    if (alternatives.every(isOneDistinct)) {
      const pairs = alternatives.flat().map(({ atom }) => argumentsOf(atom));
      const sides = [0, 1].map((side) => [helperName('tuple'), ...pairs.map((pair) => pair[side] ?? '')]);
      return [[{ atom: ['distinct', ...sides], negated: false }]];
    }
    const variables = variablesIn(alternatives.flat());
    if (!alternatives.every((body) => variablesIn(body.filter(binds)).size === variables.size))
      return alternatives;
    const name = helperName(`or${this.rules.length}`);
    const atom = variables.size === 0 ? name : [name, ...variables];
    this.#define(atom, alternatives);
    return [[{ atom, negated: false }]];
  }

  #charge(bodies: Alternatives, alternatives: Alternatives): void {
    this.#multiplied += alternatives.flat().length * bodies.length;
    if (alternatives.length > 1) this.#multiplied += bodies.flat().length * alternatives.length;
    if (this.#multiplied <= MOST_MULTIPLIED) return;
    this.#multiplied = 0;
    const message = `The "or"s up to this rule multiply out to more than ${grouped(MOST_MULTIPLIED)} conditions.`;
    throw new RulesError('rules-too-large', message, { line: this.#line });
  }

  /** Keywords may be written in any case. Other symbols keep their spelling. */
  #atom(term: Term): Term {
    if (isVariable(term))
      throw syntaxError(`The variable ${quoteTerm(term)} stands where a relation must.`, this.#line);
    const [keyword, parts] = [nameOf(term).toLowerCase(), argumentsOf(term)];
    const arity = ARITIES.get(keyword);
    if (arity === parts.length) return arity === 0 ? keyword : [keyword, ...parts];
    if (arity === undefined || keyword !== nameOf(term)) return term;
    const message = `"${keyword}" takes ${counted(arity, 'argument')}, but ${quoteTerm(term)} has ${parts.length}.`;
    throw syntaxError(message, this.#line);
  }
}

function isOneDistinct([literal, ...rest]: Literal[]): boolean {
  return rest.length === 0 && literal?.negated === false && signatureOf(literal.atom) === DISTINCT;
}

function variablesIn(literals: Literal[]): Set<string> {
  return new Set(literals.flatMap(({ atom }) => variablesOf(atom)));
}
