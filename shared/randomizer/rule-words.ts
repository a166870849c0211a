import { listed } from '../core/words.ts';
import { type Bound, type Clause, priceRange, type DrawRule } from './rule.ts';

/** The title of an expansion or a card. */
export type Titles = (field: 'expansion' | 'card', id: string) => string;

/** `at least 1 card tagged village`. */
export function describeRule(rule: DrawRule, titles: Titles): string {
  const words = (bound: Bound): string =>
    [
      (bound.sum ? total : amount)(bound),
      ...bound.filter.map((clause) => describeClause(clause, titles)),
    ].join(' ');
  return rule.map(words).join(', or ');
}

function amount({ min, max }: Bound): string {
  const cards = (max === Infinity ? min : max) === 1 ? 'card' : 'cards';
  if (max === 0) return 'no cards';
  if (min === max) return `exactly ${min} ${cards}`;
  if (max === Infinity) return `at least ${min} ${cards}`;
  return min === 0 ? `at most ${max} ${cards}` : `${min} to ${max} ${cards}`;
}

function total({ min, max }: Bound): string {
  const range = max === Infinity ? `at least ${min}` : min === 0 ? `at most ${max}` : `${min} to ${max}`;
  return `a total of ${min === max ? min : range} on the cards`;
}

const LINKS = {
  expansion: 'from',
  price: 'costing',
  type: 'of type',
  tag: 'tagged',
  card: 'named',
  kind: 'of kind',
  needs: 'needing',
};

function describeClause({ field, values, negated }: Clause, titles: Titles): string {
  const names = values.map((value) => {
    if (field === 'expansion' || field === 'card') return titles(field, value);
    return field === 'price' ? describePrice(value) : value;
  });
  const choice = names.length > 6 ? listed(names, 6) : names.join(' or ');
  return `${negated ? 'not ' : ''}${LINKS[field]} ${choice}`;
}

function describePrice(value: string): string {
  const [from, to] = priceRange(value) ?? [0, 0];
  if (from === to) return value;
  return from === -Infinity ? `up to ${to}` : to === Infinity ? `${from} or more` : `${from} to ${to}`;
}
