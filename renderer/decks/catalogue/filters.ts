import type { CardIndex } from '#shared/decks/card-index.ts';
import type { Facet } from '#shared/decks/search/facets.ts';
import { formatTerm } from '#shared/decks/search/query.ts';

/** For each field of the search syntax, the values of which a card must have one. */
export type Filters = Partial<Record<string, string[]>>;

export function toQuery(filters: Filters): string {
  return Object.entries(filters)
    .flatMap(([field, values]) => (values?.length ? formatTerm(field, values) : []))
    .join(' ');
}

export function toggled(filters: Filters, field: string, value: string): Filters {
  const values = filters[field] ?? [];
  return {
    ...filters,
    [field]: values.includes(value) ? values.filter((one) => one !== value) : [...values, value],
  };
}

export function labelOf({ scale }: Facet, value: string, cards: CardIndex): string {
  return scale === 'set' ? `${value} · ${cards.setName(value)}` : value;
}
