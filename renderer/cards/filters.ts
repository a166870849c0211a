import type { CardGame } from '#shared/cards/card-game.ts';
import type { Field } from '#shared/cards/definition.ts';
import { valueTitle } from '#shared/cards/field-title.ts';
import { formatTerm } from '#shared/cards/search/query.ts';

/** For each field of the search syntax, the values of which a card must have one. */
export type Filters = Partial<Record<string, string[]>>;

export function toQuery(filters: Filters): string {
  return Object.entries(filters)
    .flatMap(([field, values]) => (values?.length ? formatTerm(field, values) : []))
    .join(' ');
}

/** A game's column may be called `constructor`. */
export function chosenIn(filters: Filters, field: string): string[] {
  return (Object.hasOwn(filters, field) && filters[field]) || [];
}

export function toggled(filters: Filters, field: string, value: string): Filters {
  const values = chosenIn(filters, field);
  return {
    ...filters,
    [field]: values.includes(value) ? values.filter((one) => one !== value) : [...values, value],
  };
}

export function labelOf(field: Field, value: string, game: CardGame): string {
  const { role } = field;
  if (role === 'faction' && game.definition.family === 'magic') return valueTitle(field, value);
  const name = role === 'set' ? game.setName(value) : value;
  return name === value.replaceAll('_', ' ') ? name : role === 'set' ? `${value} · ${name}` : value;
}
