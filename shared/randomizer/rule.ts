// The notation of rules, such as `tag=attack:..0 or tag=reaction:1..`. docs/reference/game-files.md has the grammar.
import { parseInteger, plainDashes } from '../core/numbers.ts';
import type { Demand, Limit } from './count/groups.ts';
import type { GameCard } from './game.ts';

const FIELDS = ['expansion', 'price', 'type', 'tag', 'card', 'kind', 'needs'] as const;
export type Field = (typeof FIELDS)[number];

/** A card passes if the field has any of the values. */
export interface Clause {
  field: Field;
  values: string[];
  negated: boolean;
}

/** How many cards of a selection may pass all of the clauses. */
export interface Bound {
  filter: Clause[];
  min: number;
  /** Infinity if there is none. */
  max: number;
  /** It bounds the sum of their prices instead. */
  sum?: true;
}

/** It holds if any of its bounds does. */
export type DrawRule = Bound[];

/** Text that is no rule. The message completes "The rule “…”". */
class BadRule extends Error {}

export function parseRule(text: string): DrawRule {
  return text.split(/(?<=[\d.])\s+or\s+(?=(?:sum\s+)?\w+\s*!?=)/i).map((whole) => {
    const part = whole.replace(/^\s*sum\s+(?=\w)/i, '');
    const colon = part.lastIndexOf(':');
    if (colon === -1) throw new BadRule('must end with how many cards, as in tag=village:1..');
    const filter = parseFilter(part.slice(0, colon));
    return { filter, ...parseAmount(part.slice(colon + 1).trim()), ...(part !== whole && { sum: true }) };
  });
}

export function parseFilter(text: string): Clause[] {
  return text.split(/(?<!\s)\s+and\s+(?=\w+\s*!?=)/i).map((part) => {
    const [, name, not, list = ''] = /^\s*(\w+)\s*(!?)=(.*)$/s.exec(part) ?? [];
    if (!name) throw new BadRule('must begin with FIELD=VALUE, as in tag=village');
    const field = FIELDS.find((known) => known === name.toLowerCase());
    if (!field) throw new BadRule(`has the field “${name}”, which is none of ${FIELDS.join(', ')}`);
    const values = (list.match(/(?:\\.|[^,])+/g) ?? [])
      .map((value) => value.trim().replace(/\\(.)/g, '$1'))
      .filter(Boolean);
    if (values.length === 0) throw new BadRule(`gives no value for ${field}`);
    return { field, values, negated: not === '!' };
  });
}

/** What is wrong with a text, or null if `parse` takes it. */
export function faultIn(text: string, parse: (text: string) => unknown): string | null {
  try {
    parse(text);
    return null;
  } catch (failure) {
    if (failure instanceof BadRule) return `“${text}” ${failure.message}.`;
    throw failure;
  }
}

export function formatRule(rule: DrawRule): string {
  const clause = ({ field, values, negated }: Clause): string =>
    `${field}${negated ? '!=' : '='}${values.map((value) => value.replace(/[\\,=]/g, '\\$&')).join(',')}`;
  const bound = ({ filter, min, max, sum }: Bound): string =>
    `${sum ? 'sum ' : ''}${filter.map(clause).join(' and ')}:${min || ''}..${max === Infinity ? '' : max}`;
  return rule.map(bound).join(' or ');
}

function parseAmount(text: string): { min: number; max: number } {
  const [from = '', to = from, more] = plainDashes(text).replace('…', '..').split('..');
  const min = from.trim() ? parseInteger(from) : 0;
  const max = to.trim() ? parseInteger(to) : Infinity;
  if (!text || more !== undefined || min === null || max === null || min < 0 || max < 0) {
    throw new BadRule(`ends with “${text}”, not with whole numbers as MIN..MAX`);
  }
  if (min > max) throw new BadRule(`asks for at least ${min} and at most ${max}`);
  return { min, max };
}

/** `3`, `3+` and `3*` cost 3. `3P`, `8D` and `?` are no plain number. */
export function plainPrice(price: string): number | null {
  const number = /^(-?\d+(?:\.\d+)?)[+*]?$/.exec(price.normalize('NFKC'))?.[1];
  return number === undefined ? null : Number(number);
}

/** The prices that a value such as `3`, `2..4` or `6..` stands for. Null for text such as `2P`. */
export function priceRange(value: string): [number, number] | null {
  const match = /^(-?\d+(?:\.\d+)?)?(?:(\.\.)(-?\d+(?:\.\d+)?)?)?$/.exec(value);
  if (!match) return null;
  const [, from, dots, to = dots ? undefined : from] = match;
  return [Number(from ?? -Infinity), Number(to ?? Infinity)];
}

export type CardTest = (card: GameCard) => boolean;

export function testOf(filter: readonly Clause[]): CardTest {
  const tests = filter.map((clause): CardTest => {
    const test = clauseTest(clause);
    return clause.negated ? (card) => !test(card) : test;
  });
  return (card) => tests.every((test) => test(card));
}

/** A rule as the counting takes it. */
export type CardDemand = Demand<GameCard>;

export function demandOf(rule: DrawRule): CardDemand {
  return rule.map(({ filter, min, max, sum }) => ({
    field: filter[0]?.field ?? '',
    test: testOf(filter),
    // A sum with no lower bound may be below zero.
    min: sum && min === 0 ? -Infinity : min,
    max,
    ...(sum && { weight: ({ price }: GameCard) => plainPrice(price) ?? 0 }),
  }));
}

export function tally({ test, weight }: Limit<GameCard>, cards: readonly GameCard[]): number {
  return cards.reduce((total, card) => (test(card) ? total + (weight?.(card) ?? 1) : total), 0);
}

/** How far some cards are from meeting a demand: 0 if they do. */
export function shortfall(demand: CardDemand, cards: readonly GameCard[]): number {
  const distances = demand.map((limit) => {
    const total = tally(limit, cards);
    return Math.max(0, limit.min - total, total - limit.max);
  });
  return Math.min(...distances);
}

export function holds(rule: DrawRule, cards: readonly GameCard[]): boolean {
  return shortfall(demandOf(rule), cards) === 0;
}

export function valuesOf(card: GameCard, field: Field): readonly string[] {
  switch (field) {
    case 'expansion':
      return card.expansions;
    case 'price':
      return [card.price];
    case 'type':
      return card.types;
    case 'tag':
      return card.tags;
    case 'card':
      return [card.id];
    case 'kind':
      return [card.kind];
    case 'needs':
      return card.needs;
  }
}

function clauseTest({ field, values }: Clause): CardTest {
  const key = (value: string): string =>
    field === 'card' || field === 'expansion' ? value : value.toLowerCase();
  const wanted = new Set(values.map(key));
  const ranges = field === 'price' ? values.map(priceRange).filter((range) => range !== null) : [];
  // A game has few different values, so each is judged once.
  const verdicts = new Map<string, boolean>();
  const passes = (value: string): boolean => {
    let verdict = verdicts.get(value);
    if (verdict === undefined) {
      const price = ranges.length > 0 ? (plainPrice(value) ?? NaN) : NaN;
      verdict = wanted.has(key(value)) || ranges.some(([from, to]) => from <= price && price <= to);
      verdicts.set(value, verdict);
    }
    return verdict;
  };
  return (card) => valuesOf(card, field).some(passes);
}
